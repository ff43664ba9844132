import type { ClipName } from '../../../platform/art/generated/index';
import type { PICTURES } from '../../../platform/art/generated/pictures';
import type { Answer, HazardKind } from '../../../systems/runner/content/hazards';
import type { Sound } from '../../sound/soundTable';

export interface HazardLook {
  /** In its region's atlas, `runCast` or `runRisk`. */
  readonly clip: ClipName;
  /** For the field guide. */
  readonly picture: keyof typeof PICTURES;
  /** Turns of its loop in a second. */
  readonly tempo?: number;
  /** The width of its shadow, in metres. */
  readonly shadow: number;
  /** What is left when it is destroyed: chips of a colour, or a picture that is sent flying. */
  readonly wreck: { readonly chips: number } | { readonly flung: ClipName };
  /** Played when it is destroyed. */
  readonly sound: Sound;
  /** Drawn with it: a column of fire, or the chain that it hangs by. */
  readonly extra?: 'flame' | 'chain';
}

type Material = Pick<HazardLook, 'shadow' | 'wreck' | 'sound'>;

const solid = (chips: number): Material => ({ shadow: 2.7, wreck: { chips }, sound: 'smash' });
const zombie = (flung: ClipName): Material => ({ shadow: 1.7, wreck: { flung }, sound: 'bonk' });

const WOOD = solid(0xcf8f4e);
const STONE = solid(0xaab0cc);
const BASALT = solid(0x7d6694);
const ICE = solid(0x9fdcff);
const FIRE = solid(0xffa02e);

export const HAZARD_LOOKS: Readonly<Record<HazardKind, HazardLook>> = {
  stakes: { clip: 'run/stakes', picture: 'hazard-stakes', ...WOOD },
  tollBar: { clip: 'run/tollBar', picture: 'hazard-tollBar', ...WOOD },
  pillar: { clip: 'run/pillar', picture: 'hazard-pillar', ...STONE },
  log: { clip: 'run/log', picture: 'hazard-log', ...WOOD, tempo: 6 },
  cart: { clip: 'run/cart', picture: 'hazard-cart', ...solid(0xf5c558) },

  thorns: { clip: 'run/thorns', picture: 'hazard-thorns', ...solid(0xf3e8c8) },
  mineBeam: { clip: 'run/mineBeam', picture: 'hazard-mineBeam', ...WOOD },
  spire: { clip: 'run/spire', picture: 'hazard-spire', ...BASALT },
  geyser: { clip: 'run/vent', picture: 'hazard-geyser', ...FIRE, extra: 'flame' },
  spentGeyser: { clip: 'run/vent', picture: 'hazard-geyser', ...FIRE, extra: 'flame' },
  rockfall: { clip: 'run/rockfall', picture: 'hazard-rockfall', ...BASALT },

  iceSpikes: { clip: 'run/iceSpikes', picture: 'hazard-iceSpikes', ...ICE },
  iceGate: { clip: 'run/iceGate', picture: 'hazard-iceGate', ...ICE },
  iceBlock: { clip: 'run/iceBlock', picture: 'hazard-iceBlock', ...ICE },
  snowball: { clip: 'run/snowball', picture: 'hazard-snowball', ...solid(0xffffff), tempo: 2.5 },
  pendulum: { clip: 'run/pendulum', picture: 'hazard-pendulum', ...WOOD, extra: 'chain' },

  shambler: {
    clip: 'run/shambler',
    picture: 'hazard-shambler',
    ...zombie('run/shambler-down'),
    tempo: 1.3,
  },
  shieldbearer: {
    clip: 'run/shieldbearer',
    picture: 'hazard-shieldbearer',
    ...zombie('run/shieldbearer-down'),
    tempo: 1.3,
  },
  crawler: {
    clip: 'run/crawler',
    picture: 'hazard-crawler',
    ...zombie('run/crawler-down'),
    tempo: 1.6,
  },

  hedgehog: { clip: 'run/hedgehog', picture: 'hazard-hedgehog', ...WOOD, shadow: 1.9, tempo: 5 },
  hornet: { clip: 'run/hornet', picture: 'hazard-hornet', ...solid(0xffd84a), tempo: 12 },
  mineCart: { clip: 'run/mineCart', picture: 'hazard-mineCart', ...BASALT },
  keg: { clip: 'run/keg', picture: 'hazard-keg', ...WOOD, tempo: 2 },
  icicles: { clip: 'run/icicles', picture: 'hazard-icicles', ...ICE },
  penguin: { clip: 'run/penguin', picture: 'hazard-penguin', ...ICE, shadow: 1.9, tempo: 4 },

  sprinter: {
    clip: 'run/sprinter',
    picture: 'hazard-sprinter',
    ...zombie('run/sprinter-down'),
    tempo: 2.6,
  },
  firepot: { clip: 'run/firepot', picture: 'hazard-firepot', ...FIRE, tempo: 3 },
  bomb: { clip: 'run/bomb', picture: 'hazard-bomb', ...FIRE, shadow: 1.9, tempo: 4 },
};

/** Shown for a hazard while its region's atlas is still downloading. Each asks for the same move. */
export const STAND_INS: Readonly<Record<Answer, ClipName>> = {
  jump: 'run/stakes',
  slide: 'run/tollBar',
  dodge: 'run/pillar',
  strike: 'run/shambler',
};
