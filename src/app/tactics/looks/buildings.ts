import type { ClipName } from '../../../platform/art/generated/index';
import type { BuildingKind, UpgradableKind } from '../../../systems/tactics/content/buildings';
import type { Sound } from '../../sound/soundTable';
import { clipsOf, namedAfter, type Look } from './look';

/** `lit`, `motion` and `fire` are overlays, drawn over the body. */
export interface BuildingClips {
  readonly body: ClipName;
  readonly damaged: ClipName;
  readonly shadow: ClipName;
  /** In place of the body, while it is in a fight's way. */
  readonly low?: ClipName;
  readonly lit?: ClipName;
  readonly motion?: ClipName;
  readonly fire?: ClipName;
  /** On its side, for one that can be shoved. */
  readonly roll?: ClipName;
}

export interface BuildingLook extends Look {
  readonly clips: BuildingClips;
  readonly upgraded?: BuildingClips;
  /**
   * It flies the player's banner in place of its `motion` clip. In world pixels: up to the point of
   * its spire, and how much of the pole is sunk in that.
   */
  readonly bannerPole?: { readonly height: number; readonly sunk: number };
  /** In place of the usual winch and collapse. */
  readonly sounds?: { readonly works?: Sound; readonly breaks?: Sound[] };
}

const PLAIN = ['body', 'damaged', 'shadow'] as const;
const MACHINE = [...PLAIN, 'motion', 'fire'] as const;
const WALL = [...PLAIN, 'low'] as const;
const HALL = [...WALL, 'lit'] as const;
const LIT_MACHINE = [...MACHINE, 'lit', 'low'] as const;

export const BUILDING_LOOKS: Readonly<
  Record<BuildingKind, BuildingLook> & Record<UpgradableKind, { upgraded: BuildingClips }>
> = {
  keep: {
    ...namedAfter('keep', [...HALL, 'motion']),
    height: 230,
    lowHeight: 120,
    bannerPole: { height: 262, sunk: 52 },
  },
  beacon: { ...namedAfter('beacon', HALL), height: 210, lowHeight: 100 },
  house: { ...namedAfter('house', HALL), height: 140, lowHeight: 75 },
  storehouse: { ...namedAfter('storehouse', HALL), height: 140, lowHeight: 80 },
  wall: {
    ...namedAfter('wall', WALL),
    upgraded: clipsOf('wall2', WALL),
    height: 60,
    lowHeight: 36,
  },
  gate: {
    ...namedAfter('gate', LIT_MACHINE),
    upgraded: clipsOf('gate2', LIT_MACHINE),
    height: 100,
    lowHeight: 55,
  },
  spikes: { ...namedAfter('spikes', MACHINE), height: 20 },
  tower: {
    ...namedAfter('tower', LIT_MACHINE),
    upgraded: clipsOf('tower2', LIT_MACHINE),
    height: 190,
    lowHeight: 100,
  },
  ballista: {
    ...namedAfter('ballista', MACHINE),
    upgraded: clipsOf('ballista2', MACHINE),
    height: 70,
  },
  catapult: {
    ...namedAfter('catapult', MACHINE),
    upgraded: clipsOf('catapult2', MACHINE),
    height: 96,
  },
  shrine: { ...namedAfter('shrine', [...PLAIN, 'lit', 'motion']), height: 96 },
  springPlate: {
    ...namedAfter('springPlate', MACHINE),
    height: 20,
    // It wears out as it springs.
    sounds: { works: 'spring', breaks: ['spring', 'wallHit'] },
  },
  brazier: { ...namedAfter('brazier', [...PLAIN, 'lit', 'motion']), height: 100 },
  oilBarrel: {
    ...namedAfter('oilBarrel', [...PLAIN, 'roll']),
    height: 62,
    sounds: { breaks: ['spill'] },
  },
};
