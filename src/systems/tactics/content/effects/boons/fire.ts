import { samePoint } from '../../../../core/point';
import { hasStatus } from '../../../effects/status';
import type { Enemy } from '../../../units';
import { isEnemy, isHero } from '../../../victim';
import { raised } from '../harmChanges';
import { withAmount, type BoonDef } from './boon';
import { isAbility, isMelee, lightsOn, suppliesAtDusk } from './parts';

const isUnlit = (enemy: Enemy): boolean => !hasStatus(enemy, 'burning');

/** Ways to start a fire, to feed it and to spread it. */
export const FIRE_BOONS = {
  pitchStones: {
    family: 'fire',
    needs: ['catapult'],
    gives: ['fire'],
    worth: 4,
    ventureWorth: 6,
    triggers: {
      fired: {
        when: ({ subject }) => subject.kind === 'catapult',
        run: ({ at, victims }, rules) =>
          rules.cover('burning', [at, ...victims.filter((enemy) => !samePoint(enemy, at))]),
      },
    },
  },
  wildfire: {
    family: 'fire',
    needs: ['fire'],
    worth: 3,
    ventureWorth: 1,
    triggers: {
      slain: {
        when: ({ subject }, rules) =>
          !isUnlit(subject) && rules.enemiesBeside(subject).some(isUnlit),
        run({ subject }, rules) {
          for (const enemy of rules.enemiesBeside(subject)) rules.applyStatus(enemy, 'burning');
        },
      },
    },
  },
  powderKeg: withAmount(3, (amount) => ({
    family: 'fire',
    rare: true,
    needs: ['fire', 'shove'],
    worth: 3,
    triggers: {
      shoved: {
        when: ({ subject }, rules) => !isUnlit(subject) && !rules.isInWater(subject),
        run({ subject, source }, rules) {
          rules.removeStatus(subject, 'burning');
          rules.harm(subject, { amount, cause: 'burst' }, source);
          rules.burst(subject, amount);
        },
      },
    },
  })),
  fireArrows: {
    family: 'fire',
    needs: ['bow'],
    gives: ['fire'],
    worth: 5,
    ventureWorth: 6,
    triggers: lightsOn(
      ({ subject, harm }) => isHero(subject) && harm.missile === 'arrow' && harm.amount > 0,
    ),
  },
  brand: {
    family: 'fire',
    needs: ['meleeAbility'],
    gives: ['fire'],
    worth: 4,
    ventureWorth: 2,
    triggers: lightsOn((hit, rules) => isMelee(hit.harm) && isAbility(hit, rules)),
  },
  whiteHeat: withAmount(1, (amount) => ({
    family: 'fire',
    needs: ['fire'],
    worth: 3,
    ventureWorth: 6,
    harmTaken: ({ harm, victim }) =>
      harm.cause === 'fire' && isEnemy(victim) ? raised(harm, amount) : harm,
  })),
  tarPits: {
    family: 'fire',
    needs: ['trap'],
    worth: 1,
    ventureWorth: 4,
    triggers: {
      sprung: {
        run: ({ subject }, rules) => rules.cover('oiled', [subject, ...rules.cellsBeside(subject)]),
      },
    },
  },
  tallow: {
    family: 'fire',
    needs: ['fire'],
    worth: 1,
    ventureWorth: 7,
    triggers: {
      slain: {
        when: ({ subject }, rules) => !rules.isInWater(subject),
        run: ({ subject }, rules) =>
          rules.cover('oiled', [subject, ...rules.enemiesBeside(subject)]),
      },
    },
  },
  fireTrail: {
    family: 'fire',
    rare: true,
    needs: ['fire'],
    worth: 2,
    ventureWorth: 1,
    triggers: {
      entered: {
        when: ({ subject }, rules) => !isUnlit(subject) && rules.patchAt(subject) !== 'burning',
        run: ({ subject }, rules) => rules.cover('burning', [subject]),
      },
    },
  },
  kiln: {
    family: 'fire',
    simple: true,
    needs: [],
    gives: ['fire'],
    worth: 4,
    ventureWorth: 5,
    triggers: suppliesAtDusk('firepot'),
  },
} satisfies Record<string, BoonDef>;
