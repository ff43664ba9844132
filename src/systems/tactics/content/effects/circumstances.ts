import type { BattleEffect } from '../../effects/effect';
import { softened } from './harmChanges';

const DRUM_SPEED = 2;

/** Effects that come of where or what a thing is, and have no sign of their own. */
export const CIRCUMSTANCES = {
  /** On an enemy near a drummer. It is never kept in state, so it ends as they part. */
  drummed: {
    modifiers: [{ of: 'enemy', stat: 'speed', add: DRUM_SPEED }],
    harmTaken: ({ harm }) => softened(harm, harm.amount - 1, 'drum'),
  },
  /** On a trap that was scattered and not built: it works once, and is gone by morning. */
  strewn: {
    modifiers: [{ of: 'building', stat: 'health', set: 1 }],
    triggers: {
      dawn: { run: ({ subject }, rules) => rules.harm(subject, { amount: 1, cause: 'trap' }) },
    },
  },
  /** On what a hero has thrown up in the night: it is whole, but gone by morning. */
  makeshift: {
    triggers: {
      dawn: {
        run: ({ subject }, rules) => rules.harm(subject, { amount: subject.health, cause: 'trap' }),
      },
    },
  },
  /** On an expedition's battles and a siege's, on top of their pace. */
  farFromHome: {
    modifiers: [
      { of: 'battle', stat: 'mendsKeep', set: false },
      { of: 'battle', stat: 'boonsCarryOn', set: true },
      { of: 'battle', stat: 'digsOut', set: true },
      { of: 'battle', stat: 'daySeconds', add: 25 },
      { of: 'battle', stat: 'roundsToDawn', add: 3 },
    ],
  },
} satisfies Record<string, BattleEffect>;
