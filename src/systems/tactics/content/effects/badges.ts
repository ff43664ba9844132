import type { Badge } from '../../effects/badge';
import type { BattleEffect } from '../../effects/effect';
import { softened } from './harmChanges';

/** Each stack of a badge is a rank. Ranks have no limit, so a siege can always grow stronger. */
const RANKS = [
  { of: 'enemy', stat: 'health', add: [1] },
  { of: 'enemy', stat: 'health', add: 1 },
  { of: 'enemy', stat: 'damage', add: 1 },
] as const;

/** An enemy has at most one. */
export const BADGES: Readonly<Record<Badge, BattleEffect>> = {
  armoured: {
    modifiers: RANKS,
    harmTaken({ harm }) {
      // Arrows glance off it, bolts and stones go through it, and it blunts any other blow.
      if (harm.missile === 'arrow') return softened(harm, 1);
      return harm.missile === 'bolt' || harm.missile === 'boulder'
        ? harm
        : softened(harm, harm.amount - 1);
    },
  },
  swift: { modifiers: [...RANKS, { of: 'enemy', stat: 'speed', add: [2] }] },
  rallying: { modifiers: [...RANKS, { of: 'enemy', stat: 'rallyRange', add: [2] }] },
};
