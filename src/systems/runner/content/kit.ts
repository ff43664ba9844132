import type { RoadGift } from '../../catalog/crossing';
import type { HeroKind } from '../../catalog/heroes';
import { keysOf } from '../../core/lists';
import { holding, type HeldEffects } from '../../effects/held';
import type { RunEffect } from '../effects/effect';

/** Bought in the shop. A run holds each as an effect with one stack for each level. */
export const ROAD_UPGRADES = {
  magnetTime: {
    modifiers: [{ of: 'powerUp', only: ['magnet'], stat: 'seconds', add: [4, 8, 13] }],
  },
  shieldTime: {
    modifiers: [{ of: 'powerUp', only: ['shield'], stat: 'seconds', add: [6, 12, 20] }],
  },
  doubleTime: {
    modifiers: [{ of: 'powerUp', only: ['double'], stat: 'seconds', add: [4, 9, 15] }],
  },
  flair: { modifiers: [{ of: 'run', stat: 'fadeSeconds', add: [1, 2, 4] }] },
  /** Dashes through one segment, about 100 m, for each level. */
  headStart: {
    triggers: {
      setOff: {
        when: ({ canSkipAhead }) => canSkipAhead,
        run: (_, rules, stacks) => rules.giveHeadStart('dash', stacks),
      },
    },
  },
} satisfies Record<string, RunEffect>;

export type RoadUpgrade = keyof typeof ROAD_UPGRADES;
export const ROAD_UPGRADE_KINDS = keysOf(ROAD_UPGRADES);
export const TOP_LEVEL = 3;

/** What each hero's strike does on the road, beyond the sword's. */
export const PERKS: Readonly<Record<HeroKind, RunEffect>> = {
  knight: {},
  ranger: {
    modifiers: [
      { of: 'run', stat: 'fells', set: 'zombies' },
      { of: 'run', stat: 'fellReach', set: 9.6 },
    ],
  },
  warden: {
    modifiers: [
      { of: 'run', stat: 'fells', set: 'obstacles' },
      { of: 'run', stat: 'fellReach', set: 3.2 },
    ],
  },
  harpooner: {
    modifiers: [
      { of: 'run', stat: 'fells', set: 'zombies' },
      { of: 'run', stat: 'fellReach', set: 4.8 },
      { of: 'run', stat: 'hooks', set: true },
    ],
  },
  alchemist: {
    modifiers: [
      { of: 'run', stat: 'fells', set: 'low' },
      { of: 'run', stat: 'fellReach', set: 6.4 },
    ],
  },
  mason: {
    modifiers: [
      { of: 'run', stat: 'fells', set: 'high' },
      { of: 'run', stat: 'fellReach', set: 3.2 },
    ],
  },
};

/** Who runs, and the level of each upgrade bought. */
export interface Kit {
  readonly runner: HeroKind;
  readonly upgrades: Readonly<Partial<Record<RoadUpgrade, number>>>;
  /** On an expedition's road: power-ups that last until the gate. No mishap ends such a run. */
  readonly gifts?: readonly RoadGift[];
}

/** What daily and shared runs use, so that their scores compare. */
export const PLAIN_KIT: Kit = { runner: 'knight', upgrades: {} };

export function effectsOfKit({ runner, upgrades, gifts }: Kit): HeldEffects {
  const given = gifts ? ['dauntless', ...gifts] : [];
  return [...holding({ [runner]: 1, ...upgrades }), ...given.map((id) => ({ id, stacks: 1 }))];
}
