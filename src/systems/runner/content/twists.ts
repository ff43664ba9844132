import type { Versioned } from '../../catalog/version';
import { keysOf } from '../../core/lists';
import type { RunEffect } from '../effects/effect';
import type { Pattern } from '../elements/pattern';
import { BARRAGE, CRUMBLING_ROAD, GUSTS, STAMPEDE } from './patterns/bursts';

interface TwistDef extends RunEffect, Versioned {
  /** Short drawings that are dealt between the road's patterns while it lasts. */
  readonly bursts?: readonly Pattern[];
}

const TABLE = {
  night: { since: 2, modifiers: [{ of: 'run', stat: 'gemValue', add: 1 }] },
  stampede: { since: 2, bursts: STAMPEDE },
  crumbling: {
    since: 2,
    bursts: CRUMBLING_ROAD,
    modifiers: [{ of: 'run', stat: 'cacheGems', add: 5 }],
  },
  gusts: { since: 2, bursts: GUSTS },
  barrage: { since: 2, bursts: BARRAGE },
  fever: {
    since: 2,
    modifiers: [
      { of: 'run', stat: 'featValue', set: 3 },
      { of: 'run', stat: 'fadeSeconds', percent: 25 },
    ],
  },
} satisfies Record<string, TwistDef>;

export type Twist = keyof typeof TABLE;

/** What a lap adds to the run. Do not reorder these: a seed picks from them by position. */
export const TWISTS: Readonly<Record<Twist, TwistDef>> = TABLE;

export const TWIST_KINDS = keysOf(TWISTS);
