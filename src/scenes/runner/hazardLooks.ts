import type { ClipName } from '../../platform/art/generated';
import type { Answer, HazardKind } from '../../systems/runner/content/hazards';

export interface HazardLook {
  readonly clip: ClipName;
  /** Turns of its loop in a second. */
  readonly tempo?: number;
  /** The colour of what flies off it. */
  readonly debris: number;
  /** A zombie's picture as it is sent flying. */
  readonly down?: ClipName;
  /** Drawn with it: a column of fire, or the chain that it hangs by. */
  readonly extra?: 'flame' | 'chain';
}

const WOOD = 0xcf8f4e;
const STONE = 0xaab0cc;
const BASALT = 0x7d6694;
const ICE = 0x9fdcff;
const ROT = 0x9bd35c;

export const HAZARD_LOOKS: Readonly<Record<HazardKind, HazardLook>> = {
  stakes: { clip: 'run/stakes', debris: WOOD },
  tollBar: { clip: 'run/tollBar', debris: WOOD },
  pillar: { clip: 'run/pillar', debris: STONE },
  log: { clip: 'run/log', tempo: 6, debris: WOOD },
  cart: { clip: 'run/cart', debris: 0xf5c558 },
  thorns: { clip: 'run/thorns', debris: 0xf3e8c8 },
  mineBeam: { clip: 'run/mineBeam', debris: WOOD },
  spire: { clip: 'run/spire', debris: BASALT },
  geyser: { clip: 'run/vent', debris: 0xffa02e, extra: 'flame' },
  spentGeyser: { clip: 'run/vent', debris: 0xffa02e, extra: 'flame' },
  rockfall: { clip: 'run/rockfall', debris: BASALT },
  iceSpikes: { clip: 'run/iceSpikes', debris: ICE },
  iceGate: { clip: 'run/iceGate', debris: ICE },
  iceBlock: { clip: 'run/iceBlock', debris: ICE },
  snowball: { clip: 'run/snowball', tempo: 2.5, debris: 0xffffff },
  pendulum: { clip: 'run/pendulum', debris: WOOD, extra: 'chain' },
  shambler: { clip: 'run/shambler', tempo: 1.3, debris: ROT, down: 'run/shambler-down' },
  shieldbearer: {
    clip: 'run/shieldbearer',
    tempo: 1.3,
    debris: ROT,
    down: 'run/shieldbearer-down',
  },
  crawler: { clip: 'run/crawler', tempo: 1.6, debris: ROT, down: 'run/crawler-down' },
};

/** Shown for a hazard whose region's art has not arrived. Each asks for the same move. */
export const STAND_INS: Readonly<Record<Answer, ClipName>> = {
  jump: 'run/stakes',
  slide: 'run/tollBar',
  dodge: 'run/pillar',
  strike: 'run/shambler',
};
