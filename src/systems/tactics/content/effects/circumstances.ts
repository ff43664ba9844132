import type { BattleEffect } from '../../effects/effect';
import { softened } from './harmChanges';

const DRUM_SPEED = 2;

/** Effects that come of where or what a thing is, and have no sign of their own. */
export const CIRCUMSTANCES = {
  /** On an enemy near a drummer. It is never kept in state, so it ends as they part. */
  drummed: {
    modifiers: [{ of: 'enemy', stat: 'speed', add: DRUM_SPEED }],
    harmTaken: ({ harm }) => softened(harm, harm.amount - 1),
  },
  /** On a trap that was scattered and not built: it works once, and is gone by morning. */
  strewn: {
    modifiers: [{ of: 'building', stat: 'health', set: 1 }],
    triggers: {
      dawn: { run: ({ subject }, rules) => rules.harm(subject, { amount: 1, cause: 'trap' }) },
    },
  },
} satisfies Record<string, BattleEffect>;
