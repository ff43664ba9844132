import { poolOf, type Versioned } from '../../catalog/version';
import { keysOf } from '../../core/lists';
import { ticksIn } from '../../core/time';
import type { PowerUpStats, RunEffect } from '../effects/effect';
import { DASH_FACTOR } from '../pace';

interface PowerUpDef extends RunEffect, PowerUpStats, Versioned {
  /** How many are in the deck. Those that protect the hero from hazards have fewer. */
  readonly copies: number;
}

/** Do not reorder these: a seed picks from them by position. */
export const POWER_UPS = {
  magnet: {
    seconds: 12,
    copies: 2,
    modifiers: [
      { of: 'run', stat: 'drawsGems', set: true },
      { of: 'run', stat: 'drawsCargo', set: true },
    ],
  },
  double: { seconds: 15, copies: 2, modifiers: [{ of: 'run', stat: 'gemValue', percent: 200 }] },
  shield: {
    seconds: 20,
    copies: 1,
    triggers: {
      mishap: {
        when: ({ isAbsorbed }) => !isAbsorbed,
        run(mishap, rules) {
          mishap.isAbsorbed = true;
          rules.end('shield');
          rules.grant('guard', 1.2);
        },
      },
    },
  },
  dash: {
    seconds: 0,
    copies: 1,
    modifiers: [
      { of: 'run', stat: 'speedFactor', set: DASH_FACTOR },
      { of: 'run', stat: 'smashes', set: true },
    ],
  },
  wings: {
    seconds: 0,
    copies: 1,
    modifiers: [
      { of: 'run', stat: 'flies', set: true },
      { of: 'run', stat: 'smashes', set: true },
      // Otherwise a hero in flight would miss a whole segment's cargo.
      { of: 'run', stat: 'drawsCargo', set: true },
    ],
  },
  cleaver: {
    seconds: 12,
    copies: 1,
    since: 2,
    modifiers: [
      { of: 'run', stat: 'fells', set: 'everything' },
      { of: 'run', stat: 'fellReach', add: 4.5 },
      { of: 'run', stat: 'smashesAreFeats', set: true },
    ],
  },
  boots: {
    seconds: 15,
    copies: 1,
    since: 2,
    modifiers: [{ of: 'run', stat: 'jumpsTwice', set: true }],
  },
} satisfies Record<string, PowerUpDef>;

export type PowerUp = keyof typeof POWER_UPS;
export const POWER_UP_KINDS = keysOf(POWER_UPS);

export const POWER_UP_WARNING_TICKS = ticksIn(2);

export function isPowerUp(id: string): id is PowerUp {
  return id in POWER_UPS;
}

/** The element generator draws from this at random until it is empty, and then takes a new one. */
export function powerUpDeck(version: number): PowerUp[] {
  return poolOf(POWER_UPS as Record<PowerUp, PowerUpDef>, version).flatMap((kind) =>
    Array<PowerUp>(POWER_UPS[kind].copies).fill(kind),
  );
}
