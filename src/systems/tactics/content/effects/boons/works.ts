import { leastBy } from '../../../../core/lists';
import type { Building } from '../../../building/building';
import type { BattleEffect, EffectQueries } from '../../../effects/effect';
import type { Harm } from '../../../effects/harmTypes';
import { isBuilding, type Victim } from '../../../victim';
import type { BuildingKind, Missile } from '../../buildings';
import { raised } from '../harmChanges';
import { withAmount, type BoonDef } from './boon';
import { isLiveEnemy, isRampart, onStriker, showsOnShotOf } from './parts';

function armed(kind: BuildingKind, missile: Missile, damage: number, range: number): BattleEffect {
  const only = [kind];
  return {
    modifiers: [
      { of: 'building', only, stat: 'missile', set: missile },
      { of: 'building', only, stat: 'damage', set: damage },
      { of: 'building', only, stat: 'range', set: range },
    ],
    triggers: showsOnShotOf(kind),
  };
}

/** The wall that would take a share of a blow. */
function bearerFor(victim: Victim, { cause }: Harm, queries: EffectQueries): Building | undefined {
  return cause === 'strike' && isRampart(victim, queries)
    ? leastBy(queries.joinedTo(victim), ({ health }) => -health)
    : undefined;
}

/** The fort itself fights better. */
export const WORKS = {
  highGround: withAmount(1, (amount) => ({
    family: 'works',
    needs: ['weapon'],
    worth: 4,
    ventureWorth: 2,
    harmDealt({ harm, source, victim }, queries) {
      if (harm.cause !== 'weapon' || !source) return harm;
      return raised(harm, Math.max(0, Math.floor(queries.heightOver(source, victim))) * amount);
    },
  })),
  bondedWalls: {
    family: 'works',
    needs: ['wall'],
    worth: 1,
    harmTaken: ({ harm, victim }, queries) =>
      bearerFor(victim, harm, queries) ? { ...harm, amount: Math.floor(harm.amount / 2) } : harm,
    triggers: {
      harmed: {
        when: ({ subject, harm }, rules) => bearerFor(subject, harm, rules) !== undefined,
        run({ subject, harm }, rules) {
          const bearer = bearerFor(subject, harm, rules);
          if (bearer) rules.harm(bearer, { amount: harm.amount, cause: 'collision' });
        },
      },
    },
  },
  stoneThrowers: withAmount(2, (damage) => ({
    family: 'works',
    simple: true,
    needs: ['house'],
    gives: ['weapon'],
    worth: 3,
    ventureWorth: 5,
    ...armed('house', 'boulder', damage, 3),
  })),
  masons: withAmount(2, (amount) => ({
    family: 'works',
    needs: [],
    worth: 3,
    ventureWorth: 5,
    triggers: {
      roundEnd: {
        when: ({ subject }, rules) =>
          isBuilding(subject) &&
          subject.built &&
          subject.health < rules.buildingStats(subject).health,
        run({ subject }, rules) {
          if (isBuilding(subject)) rules.heal(subject, amount);
        },
      },
    },
  })),
  keepArchers: withAmount(3, (damage) => ({
    family: 'works',
    rare: true,
    needs: [],
    gives: ['weapon'],
    worth: 4,
    ventureWorth: 7,
    ...armed('keep', 'arrow', damage, 4),
  })),
  spikedWalls: withAmount(3, (amount) => ({
    family: 'works',
    simple: true,
    needs: ['wall'],
    worth: 2,
    ventureWorth: 1,
    triggers: onStriker(isRampart, (striker, wall, rules) =>
      rules.harm(striker, { amount, cause: 'trap' }, wall),
    ),
  })),
  crossfire: {
    family: 'works',
    rare: true,
    needs: ['weapon'],
    worth: 4,
    ventureWorth: 1,
    triggers: {
      fired: {
        when: ({ subject, victims }, rules) =>
          !victims.every(isLiveEnemy) && rules.hasTarget(subject),
        run: ({ subject }, rules) => rules.shoot(subject),
      },
    },
  },
  spotters: withAmount(1, (amount) => ({
    family: 'works',
    needs: ['weapon'],
    worth: 3,
    ventureWorth: 1,
    harmTaken: ({ harm, victim }, queries) =>
      harm.cause === 'weapon' && queries.heroesBeside(victim).length > 0
        ? raised(harm, amount)
        : harm,
  })),
  longbows: withAmount(2, (cells) => ({
    family: 'works',
    simple: true,
    needs: ['tower'],
    worth: 3,
    ventureWorth: 1,
    modifiers: [{ of: 'building', only: ['tower'], stat: 'range', add: cells }],
    triggers: showsOnShotOf('tower'),
  })),
  holyGround: withAmount(2, (amount) => ({
    family: 'works',
    needs: ['shrine'],
    worth: 3,
    ventureWorth: 2,
    triggers: {
      weaponsFired: {
        when: ({ subject }, rules) =>
          isLiveEnemy(subject) && rules.shrineOver(subject) !== undefined,
        run: ({ subject }, rules) =>
          rules.harm(subject, { amount, cause: 'trap' }, rules.shrineOver(subject)),
      },
    },
  })),
} satisfies Record<string, BoonDef>;
