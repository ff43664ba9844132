import type { BattleEffect } from '../../effects/effect';
import { isBuilding, isEnemy } from '../../victim';

/** What sets a kind of enemy apart. Its entry says how many stacks it has of each. */
export const TRAITS = {
  /** A stack is a point of damage against buildings. */
  siege: { modifiers: [{ of: 'enemy', stat: 'siege', add: 1 }] },
  /** A stack is a cell. */
  ranged: { modifiers: [{ of: 'enemy', stat: 'range', add: 1 }] },
  heavy: { modifiers: [{ of: 'enemy', stat: 'drowns', set: false }] },
  climbs: { modifiers: [{ of: 'enemy', stat: 'climbs', set: true }] },
  flies: {
    modifiers: [
      { of: 'enemy', stat: 'flies', set: true },
      { of: 'enemy', stat: 'climbs', set: true },
      { of: 'enemy', stat: 'drowns', set: false },
    ],
  },
  burrows: { modifiers: [{ of: 'enemy', stat: 'burrows', set: true }] },
  /** A stack is a cell. */
  drums: { modifiers: [{ of: 'enemy', stat: 'drumRange', add: 1 }] },
  shielded: { modifiers: [{ of: 'enemy', stat: 'shieldArc', set: 45 }] },
  boss: { modifiers: [{ of: 'enemy', stat: 'boss', set: true }] },
  blasts: { modifiers: [{ of: 'enemy', stat: 'strike', set: 'blast' }] },
  rooted: {
    modifiers: [{ of: 'enemy', stat: 'rooted', set: true }],
    triggers: { slain: { run: ({ subject }, rules) => rules.cancelArrivals(subject.landing) } },
  },
  dropsChest: {
    triggers: {
      slain: {
        when: ({ subject }, rules) => !rules.isInWater(subject),
        run: ({ subject }, rules) => rules.drop('chest', subject),
      },
    },
  },
  bursts: {
    modifiers: [{ of: 'enemy', stat: 'strike', set: 'burst' }],
    triggers: {
      slain: {
        when: ({ subject }, rules) => !rules.isInWater(subject),
        run: ({ subject }, rules) => rules.burst(subject, rules.enemyStats(subject).damage),
      },
    },
  },
  /** A stack is a shambler. */
  raises: {
    triggers: {
      struck: {
        run({ subject, cells }, rules, stacks) {
          for (let count = 0; count < stacks; count++) rules.raise('shambler', subject, cells);
        },
      },
    },
  },
  freezes: {
    triggers: {
      hit: {
        when: ({ victim }, rules) =>
          isBuilding(victim) && rules.buildingStats(victim).weapon !== undefined,
        run: ({ victim }, rules) => rules.applyStatus(victim, 'frozen'),
      },
    },
  },
  /** A stack is a cell. Any wall in its way is gone. */
  charges: {
    modifiers: [
      { of: 'enemy', stat: 'strike', set: 'charge' },
      { of: 'enemy', stat: 'range', add: 1 },
    ],
    harmDealt: ({ harm, victim }, queries) =>
      isBuilding(victim) && queries.structureOf(victim.kind).rampart
        ? { ...harm, amount: victim.health }
        : harm,
    triggers: { crashed: { run: ({ subject }, rules) => rules.applyStatus(subject, 'stunned') } },
  },
  /** A stack is a cell. */
  warded: {
    modifiers: [{ of: 'enemy', stat: 'wardRange', add: 1 }],
    harmTaken: ({ harm, victim }, queries) =>
      isEnemy(victim) && queries.wardersOf(victim).length > 0
        ? { ...harm, amount: 0, edges: ['ward'] }
        : harm,
  },
} satisfies Record<string, BattleEffect>;

export type Trait = keyof typeof TRAITS;
