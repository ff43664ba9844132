import type { ClipName } from '../../../platform/art/generated/index';
import type { DepositKind, SalvageKind } from '../../../systems/tactics/content/resources';
import type { Sound } from '../../sound/soundTable';
import type { BurstName, Look } from './look';

/** Its clips belong to the region. */
interface DepositLook extends Look {
  readonly sways: boolean;
  readonly worked: { readonly sound: Sound; readonly burst: BurstName };
  readonly depleted: { readonly sound: Sound; readonly burst: BurstName };
}

export const DEPOSIT_LOOKS: Readonly<Record<DepositKind, DepositLook>> = {
  tree: {
    icon: 'tree',
    atlases: ['nature'],
    height: 140,
    sways: true,
    worked: { sound: 'chop', burst: 'woodChips' },
    depleted: { sound: 'treeFell', burst: 'leaves' },
  },
  rock: {
    icon: 'rock',
    atlases: ['nature'],
    height: 55,
    sways: false,
    worked: { sound: 'quarry', burst: 'stoneChips' },
    depleted: { sound: 'rockSplit', burst: 'stoneChips' },
  },
};

interface SalvageLook extends Look {
  readonly clip: ClipName;
  /** Heard as it is lifted or put down. */
  readonly sound: Sound;
}

const CRATE = {
  icon: 'crate',
  atlases: ['props'],
  height: 45,
  clip: 'props/crate',
  sound: 'silent',
} as const;

export const SALVAGE_LOOKS: Readonly<Record<SalvageKind, SalvageLook>> = {
  crate: CRATE,
  timber: CRATE,
  ore: CRATE,
  castaway: CRATE,
  firepotCache: CRATE,
  frostCache: CRATE,
  chest: { icon: 'chest', atlases: ['props'], height: 45, clip: 'props/chest', sound: 'silent' },
  bell: { icon: 'bell', atlases: ['bell'], height: 60, clip: 'props/bell', sound: 'bell' },
};

export const BOAT_LOOK: Look = { icon: 'sailboat', atlases: ['bell'], height: 130 };
