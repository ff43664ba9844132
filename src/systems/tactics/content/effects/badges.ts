import type { Badge } from '../../effects/badge';
import type { BattleEffect } from '../../effects/effect';
import type { HarmCause } from '../../events';

/** Each stack of a badge is a rank. Ranks have no limit, so a siege can always grow stronger. */
const RANKS = [
  { of: 'enemy', stat: 'health', add: 2 },
  { of: 'enemy', stat: 'damage', add: 1 },
] as const;

/** Armour is no help against the board: a collision, a fall, the water, or another enemy. */
const BLOWS: readonly HarmCause[] = ['hero', 'weapon', 'freeStrike', 'trap'];

/** An enemy has at most one. */
export const BADGES: Readonly<Record<Badge, BattleEffect>> = {
  armoured: {
    modifiers: RANKS,
    harmTaken: ({ harm }) =>
      harm.amount > 1 && BLOWS.includes(harm.cause)
        ? { ...harm, amount: harm.amount - 1, edges: [...(harm.edges ?? []), 'armour'] }
        : harm,
  },
  swift: { modifiers: [...RANKS, { of: 'enemy', stat: 'speed', add: [2] }] },
  rallying: { modifiers: [...RANKS, { of: 'enemy', stat: 'rallyRange', add: [2] }] },
};
