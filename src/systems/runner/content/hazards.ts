import type { Region } from '../../catalog/regions';
import { isDealtIn, type Versioned } from '../../catalog/version';
import { keysOf } from '../../core/lists';
import {
  bouncing,
  crossing,
  erupting,
  falling,
  lobbed,
  rolling,
  scurrying,
  subsiding,
  swinging,
  switching,
  swooping,
  weaving,
  type Motion,
} from '../elements/motions';

export type Answer = 'jump' | 'slide' | 'strike' | 'dodge';

export interface HazardRules extends Versioned {
  /** Its letter in a pattern. Hazards of different regions may share one. */
  symbol: string;
  /** Left out, it is met everywhere. */
  region?: Region;
  /**
   * The move that gets past it, which its shape and colour show. Changing lane always works too.
   */
  answer: Answer;
  /** The hit box, in metres above the road. It is smaller than the art. */
  bottom: number;
  top: number;
  /** What running straight into it does. */
  headOn: 'stumble' | 'crash';
  /** A zombie is defeated by the move in `answer`, where other hazards are only avoided by it. */
  zombie?: true;
  /** A strike sends it back at the boss who threw it. */
  returns?: true;
  motion?: Motion;
}

const LOW = { answer: 'jump', bottom: 0, top: 0.55, headOn: 'stumble' } as const;
const HIGH = { answer: 'slide', bottom: 0.95, top: 3, headOn: 'crash' } as const;
const TALL = { answer: 'dodge', bottom: 0, top: 2.6, headOn: 'crash' } as const;
const UPRIGHT = { bottom: 0, top: 2.1, headOn: 'stumble', zombie: true } as const;

const TABLE = {
  stakes: { symbol: '^', region: 'meadow', ...LOW },
  tollBar: { symbol: '=', region: 'meadow', ...HIGH },
  pillar: { symbol: '#', region: 'meadow', ...TALL },
  log: { symbol: 'L', region: 'meadow', ...LOW, motion: rolling },
  cart: { symbol: 'C', region: 'meadow', ...TALL, motion: crossing },

  thorns: { symbol: '^', region: 'canyon', ...LOW },
  mineBeam: { symbol: '=', region: 'canyon', ...HIGH },
  spire: { symbol: '#', region: 'canyon', ...TALL },
  geyser: { symbol: 'G', region: 'canyon', ...TALL, motion: erupting },
  spentGeyser: { symbol: 'g', region: 'canyon', ...TALL, motion: subsiding },
  rockfall: { symbol: 'R', region: 'canyon', ...TALL, motion: falling },

  iceSpikes: { symbol: '^', region: 'frost', ...LOW },
  iceGate: { symbol: '=', region: 'frost', ...HIGH },
  iceBlock: { symbol: '#', region: 'frost', ...TALL },
  snowball: { symbol: 'O', region: 'frost', ...TALL, motion: rolling },
  pendulum: { symbol: 'P', region: 'frost', ...HIGH, motion: swinging },

  shambler: { symbol: 'z', ...UPRIGHT, answer: 'strike' },
  shieldbearer: { symbol: 's', ...UPRIGHT, answer: 'slide' },
  crawler: { symbol: 'c', ...LOW, top: 1.1, zombie: true },

  hedgehog: { symbol: 'E', region: 'meadow', since: 2, ...LOW, motion: scurrying },
  hornet: { symbol: 'W', region: 'meadow', since: 2, ...HIGH, motion: swooping },
  mineCart: { symbol: 'M', region: 'canyon', since: 2, ...TALL, motion: switching },
  keg: { symbol: 'K', region: 'canyon', since: 2, ...HIGH, motion: bouncing },
  icicles: { symbol: 'I', region: 'frost', since: 2, ...LOW, motion: falling },
  penguin: { symbol: 'N', region: 'frost', since: 2, ...LOW, motion: weaving },

  sprinter: { symbol: 'r', since: 2, ...UPRIGHT, answer: 'strike', motion: rolling },
  firepot: { symbol: 'f', since: 2, ...LOW, motion: lobbed },
  bomb: {
    symbol: 'b',
    since: 2,
    answer: 'strike',
    bottom: 0,
    top: 2.1,
    headOn: 'stumble',
    returns: true,
  },
} as const satisfies Record<string, HazardRules>;

export type HazardKind = keyof typeof TABLE;

export const HAZARDS: Readonly<Record<HazardKind, HazardRules>> = TABLE;

export const HAZARD_KINDS = keysOf(HAZARDS);

export function hazardRules(kind: HazardKind): HazardRules {
  return HAZARDS[kind];
}

/** The hazard that a pattern's symbol stands for, in a region and a version. */
export function hazardFor(symbol: string, region: Region, version: number): HazardKind | undefined {
  return HAZARD_KINDS.find((kind) => {
    const rules = HAZARDS[kind];
    return (
      rules.symbol === symbol && (rules.region ?? region) === region && isDealtIn(version, rules)
    );
  });
}
