import type { IconName } from '../../../platform/art/generated/icons';
import type { ClipName } from '../../../platform/art/generated/index';
import type { RunStatus } from '../../../systems/runner/content/effects';
import type { PowerUp } from '../../../systems/runner/content/powerUps';
import type { Sound } from '../../sound/soundTable';

/** What is drawn round the hero while a power-up lasts. `scenes/runner/drawAura.ts` draws each. */
export type Aura =
  | 'bubble'
  | 'inwardRings'
  | 'orbitingGems'
  | 'bowWave'
  | 'flappingWings'
  | 'whirlingBlade'
  | 'springs';

export interface PowerUpLook {
  /** As it floats over the road. */
  readonly clip: ClipName;
  readonly icon: IconName;
  /** Of its bubble, its aura and the burst when it is taken. */
  readonly tint: number;
  readonly aura: Aura;
  /** Played together when it is taken. */
  readonly sounds: Sound[];
  /** It gives the player something new to do, so its banner says what. */
  readonly needsTelling?: true;
}

/** Of the ring that a jump in the air leaves, and of the power-up that allows it. */
export const AIR_JUMP_TINT = 0x7de86a;

export const POWER_UP_LOOKS: Readonly<Record<PowerUp, PowerUpLook>> = {
  magnet: {
    clip: 'run/power/magnet',
    icon: 'power-magnet',
    tint: 0xff7a70,
    aura: 'inwardRings',
    sounds: ['powerUp'],
  },
  double: {
    clip: 'run/power/double',
    icon: 'power-double',
    tint: 0xffd84a,
    aura: 'orbitingGems',
    sounds: ['powerUp'],
  },
  shield: {
    clip: 'run/power/shield',
    icon: 'power-shield',
    tint: 0x6fc4ff,
    aura: 'bubble',
    sounds: ['powerUp'],
  },
  dash: {
    clip: 'run/power/dash',
    icon: 'power-dash',
    tint: 0xffa53a,
    aura: 'bowWave',
    sounds: ['powerUp', 'rush'],
  },
  wings: {
    clip: 'run/power/wings',
    icon: 'power-wings',
    tint: 0xd9a8ff,
    aura: 'flappingWings',
    sounds: ['powerUp', 'rush'],
  },
  cleaver: {
    clip: 'run/power/cleaver',
    icon: 'power-cleaver',
    tint: 0xff5a7a,
    aura: 'whirlingBlade',
    needsTelling: true,
    sounds: ['powerUp', 'swing'],
  },
  boots: {
    clip: 'run/power/boots',
    icon: 'power-boots',
    tint: AIR_JUMP_TINT,
    aura: 'springs',
    needsTelling: true,
    sounds: ['powerUp'],
  },
};

/** The colour that the hero flickers with while a status lasts. */
export const RUN_STATUS_LOOKS: Readonly<Record<RunStatus, { readonly flicker: number }>> = {
  guard: { flicker: 0x606060 },
  spoils: { flicker: 0x403000 },
};
