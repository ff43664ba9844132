import type { Trigger } from '../../../effects/triggers';
import type { BattleEffect, EffectRules } from '../../effects/effect';
import type { Status } from '../../effects/status';
import type { Victim } from '../../victim';
import { FIRE } from '../patches';

const HELD_FAST = [
  { of: 'enemy', stat: 'moves', set: false },
  { of: 'enemy', stat: 'strikes', set: false },
] as const;

const LIGHTS_OIL: Trigger<{ subject: Victim }, EffectRules> = {
  when: ({ subject }, rules) => rules.patchAt(subject) === 'oiled',
  run: ({ subject }, rules) => rules.cover('burning', [subject]),
};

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
  aegis: {
    harmTaken: ({ harm }) =>
      harm.cause === 'strike' ? { ...harm, amount: 0, edges: ['ward'] } : harm,
    until: ['blocked', 'dawn'],
  },
  burning: {
    triggers: {
      afflicted: LIGHTS_OIL,
      entered: LIGHTS_OIL,
      weaponsFired: {
        run: ({ subject }, rules) => rules.harm(subject, { amount: FIRE.damage, cause: 'fire' }),
      },
    },
    until: ['dawn'],
  },
};
