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
    lowHeight: 58,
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

const CARGO = { atlases: ['props'], height: 45, sound: 'silent' } as const;
const FIND = { atlases: ['finds'], height: 60, sound: 'silent' } as const;

export const SALVAGE_LOOKS: Readonly<Record<SalvageKind, SalvageLook>> = {
  crate: { ...CARGO, icon: 'crate', clip: 'props/crate' },
  chest: { ...CARGO, icon: 'chest', clip: 'props/chest' },
  bell: { icon: 'bell', atlases: ['bell'], height: 60, clip: 'props/bell', sound: 'bell' },
  timber: { ...FIND, icon: 'wood', clip: 'find/timber' },
  ore: { ...FIND, icon: 'stone', clip: 'find/ore' },
  castaway: { ...FIND, icon: 'worker', clip: 'find/castaway', height: 72, sound: 'cheer' },
  firepotCache: { ...FIND, icon: 'firepot', clip: 'find/firepotCache' },
  frostCache: { ...FIND, icon: 'frostFlask', clip: 'find/frostCache' },
};

export const BOAT_LOOK: Look = { icon: 'sailboat', atlases: ['bell'], height: 130 };
