import type { BattleEffect } from '../../effects/effect';
import type { Status } from '../../effects/status';

const HELD_FAST = [
  { of: 'enemy', stat: 'moves', set: false },
  { of: 'enemy', stat: 'strikes', set: false },
] as const;

export const STATUSES: Readonly<Record<Status, BattleEffect>> = {
  pinned: { modifiers: HELD_FAST, until: ['hordeSetOff'] },
  stunned: {
    modifiers: HELD_FAST,
    harmTaken: ({ harm }) => ({
      ...harm,
      amount: harm.amount * 2,
      edges: [...(harm.edges ?? []), 'stunned'],
    }),
    // It is stunned after the weapons have fired, so the heroes and the weapons get a round at it.
    until: ['weaponsFired'],
  },
  frozen: { modifiers: [{ of: 'building', stat: 'fires', set: false }], until: ['healed', 'dawn'] },
};
