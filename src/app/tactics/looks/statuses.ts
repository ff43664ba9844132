import type { IconName } from '../../../platform/art/generated/icons';
import type { ClipName } from '../../../platform/art/generated/index';
import type { Holder } from '../../../systems/effects/held';
import type { Status } from '../../../systems/tactics/effects/status';
import type { Sound } from '../../sound/soundTable';
import type { BurstName } from './look';

export interface StatusLook {
  readonly icon: IconName;
  /** On the label of whatever is about to get it. */
  readonly clip: ClipName;
  readonly sound: Sound;
  /** As it takes hold. */
  readonly bursts: readonly BurstName[];
  /** Drawn on its holder for as long as it lasts. */
  readonly sign: 'stakes' | 'stars' | 'ice' | 'flames' | 'bubble';
  /** Its holder stays in its flinch. */
  readonly reels?: boolean;
}

export const STATUS_LOOKS: Readonly<Record<Status, StatusLook>> = {
  pinned: {
    icon: 'pin',
    clip: 'marker/reticle',
    sound: 'pinned',
    bursts: ['stars'],
    sign: 'stakes',
  },
  stunned: {
    icon: 'star',
    clip: 'fx/star',
    sound: 'dazed',
    bursts: ['stars', 'debris'],
    sign: 'stars',
    reels: true,
  },
  aegis: { icon: 'aegis', clip: 'token/aegis', sound: 'aegis', bursts: ['stars'], sign: 'bubble' },
  frozen: { icon: 'ice', clip: 'ice/tall', sound: 'frost', bursts: ['frostFlask'], sign: 'ice' },
  burning: {
    icon: 'burning',
    clip: 'token/burning',
    sound: 'ignite',
    bursts: ['firepot'],
    sign: 'flames',
  },
};

/** The looks of the statuses that something has. Most have none, which costs nothing. */
export function statusLooksOf({ effects }: Readonly<Holder>): readonly StatusLook[] {
  const looks: Partial<Record<string, StatusLook>> = STATUS_LOOKS;
  return effects.length === 0 ? NONE : effects.flatMap(({ id }) => looks[id] ?? []);
}

const NONE: readonly StatusLook[] = [];
