import { leastBy } from '../../../../core/lists';
import { hasStatus } from '../../../effects/status';
import type { Victim } from '../../../victim';
import { raised } from '../harmChanges';
import { withAmount, type BoonDef } from './boon';
import { isMelee, isUnpinned, suppliesAtDusk } from './parts';

const isPinned = (victim: Victim): boolean => hasStatus(victim, 'pinned');

/** More pins, and more harm to what is pinned. */
export const FROST = {
  rime: {
    family: 'frost',
    needs: ['pin'],
    gives: ['ice'],
    worth: 1,
    triggers: {
      afflicted: {
        // Not a pin that came of the ice itself, or it would never thaw.
        when: ({ status, source }) => status === 'pinned' && source !== undefined,
        run: ({ subject }, rules) => rules.cover('iced', [subject, ...rules.cellsBeside(subject)]),
      },
    },
  },
  coldSnap: {
    family: 'frost',
    needs: ['pin'],
    worth: 3,
    ventureWorth: 2,
    triggers: {
      afflicted: {
        // The pin that it spreads has no source, and so goes no further.
        when: ({ subject, status, source }, rules) =>
          status === 'pinned' &&
          source !== undefined &&
          rules.enemiesBeside(subject).some(isUnpinned),
        run({ subject }, rules) {
          const neighbour = leastBy(
            rules.enemiesBeside(subject).filter(isUnpinned),
            ({ health }) => -health,
          );
          if (neighbour) rules.applyStatus(neighbour, 'pinned');
        },
      },
    },
  },
  brittle: {
    family: 'frost',
    needs: ['pin', 'melee'],
    worth: 3,
    ventureWorth: 2,
    harmTaken: ({ harm, victim }) =>
      isPinned(victim) && (harm.cause === 'collision' || isMelee(harm))
        ? raised(harm, harm.amount)
        : harm,
  },
  frostTraps: {
    family: 'frost',
    needs: ['trap'],
    gives: ['pin'],
    worth: 3,
    ventureWorth: 1,
    triggers: {
      sprung: {
        when: ({ victim }) => victim.health > 0 && isUnpinned(victim),
        run: ({ subject, victim }, rules) => rules.applyStatus(victim, 'pinned', subject),
      },
    },
  },
  shatter: withAmount(3, (amount) => ({
    family: 'frost',
    needs: ['pin'],
    worth: 2,
    triggers: {
      slain: {
        when: ({ subject }, rules) => isPinned(subject) && rules.enemiesBeside(subject).length > 0,
        run({ subject }, rules) {
          for (const enemy of rules.enemiesBeside(subject))
            rules.harm(enemy, { amount, cause: 'burst' }, subject);
        },
      },
    },
  })),
  blackIce: {
    family: 'frost',
    rare: true,
    needs: ['ice'],
    gives: ['pin'],
    worth: 3,
    ventureWorth: 1,
    triggers: {
      entered: {
        when: ({ subject }, rules) => isUnpinned(subject) && rules.patchAt(subject) === 'iced',
        run({ subject }, rules) {
          rules.clearGround(subject);
          rules.applyStatus(subject, 'pinned');
        },
      },
    },
  },
  sittingDucks: {
    family: 'frost',
    needs: ['pin', 'weapon'],
    worth: 3,
    ventureWorth: 1,
    harmTaken: ({ harm, victim }) =>
      isPinned(victim) && harm.cause === 'weapon' ? raised(harm, harm.amount) : harm,
  },
  icehouse: {
    family: 'frost',
    needs: [],
    gives: ['pin', 'ice'],
    worth: 3,
    ventureWorth: 1,
    triggers: suppliesAtDusk('frostFlask'),
  },
  quench: withAmount(6, (amount) => ({
    family: 'frost',
    rare: true,
    needs: ['pin', 'fire'],
    worth: 2,
    triggers: {
      afflicted: {
        when: ({ subject }) => isPinned(subject) && hasStatus(subject, 'burning'),
        run({ subject, source }, rules) {
          rules.removeStatus(subject, 'burning');
          rules.harm(subject, { amount, cause: 'fire' }, source);
        },
      },
    },
  })),
} satisfies Record<string, BoonDef>;
