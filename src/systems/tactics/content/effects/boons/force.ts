import { samePoint } from '../../../../core/point';
import type { HarmCause } from '../../../effects/harmTypes';
import { isEnemy, isHero } from '../../../victim';
import { raised } from '../harmChanges';
import { withAmount, type BoonDef } from './boon';
import { isLiveEnemy, isMelee, isPlainAttack, isRampart, onStriker, shovesOn } from './parts';

const BY_FORCE: readonly HarmCause[] = ['collision', 'fall', 'water'];

/** More shoves, and more from each. */
export const FORCE = {
  knockOn: {
    family: 'force',
    needs: ['shove'],
    worth: 2,
    ventureWorth: 6,
    triggers: {
      shoved: {
        when: ({ bumped }) => bumped !== undefined && bumped.health > 0,
        run({ subject, bumped, source }, rules) {
          if (bumped) rules.shove(bumped, subject, 2, source);
        },
      },
    },
  },
  ramBolts: {
    family: 'force',
    needs: ['ballista'],
    gives: ['shove'],
    worth: 3,
    ventureWorth: 2,
    triggers: shovesOn(({ harm }) => harm.missile === 'bolt', 1),
  },
  overwatch: {
    family: 'force',
    needs: ['shove', 'tower'],
    worth: 3,
    ventureWorth: 6,
    triggers: {
      shoved: {
        when: ({ subject }, rules) =>
          subject.health > 0 && rules.weaponsOn(subject).some(({ kind }) => kind === 'tower'),
        run({ subject }, rules) {
          for (const weapon of rules.weaponsOn(subject))
            if (weapon.kind === 'tower' && subject.health > 0) rules.shoot(weapon, subject);
        },
      },
    },
  },
  secondWind: {
    family: 'force',
    rare: true,
    needs: ['shove'],
    worth: 3,
    ventureWorth: 1,
    triggers: {
      slain: {
        when: ({ cause, source }) => isHero(source) && BY_FORCE.includes(cause),
        run({ source }, rules) {
          if (isHero(source)) rules.giveBack(source, 'abilities');
        },
      },
    },
  },
  heavyHands: {
    family: 'force',
    simple: true,
    needs: ['melee'],
    gives: ['shove'],
    worth: 4,
    triggers: shovesOn((hit, rules) => isMelee(hit.harm) && isPlainAttack(hit, rules), 1),
  },
  hardLanding: withAmount(2, (amount) => ({
    family: 'force',
    needs: ['shove'],
    worth: 3,
    ventureWorth: 6,
    harmTaken: ({ harm, victim }) =>
      isEnemy(victim) && (harm.cause === 'collision' || harm.cause === 'fall')
        ? raised(harm, amount)
        : harm,
  })),
  shockwave: {
    family: 'force',
    needs: ['catapult'],
    gives: ['shove'],
    worth: 3,
    ventureWorth: 5,
    triggers: {
      fired: {
        when: ({ subject, victims }) => subject.kind === 'catapult' && victims.some(isLiveEnemy),
        run({ subject, at, victims }, rules) {
          for (const enemy of victims)
            rules.shove(
              enemy,
              samePoint(enemy, at) ? rules.nearestPart(subject, at) : at,
              1,
              subject,
            );
        },
      },
    },
  },
  ringingEars: {
    family: 'force',
    rare: true,
    needs: ['shove'],
    worth: 4,
    triggers: {
      harmed: {
        when: ({ subject, harm }, rules) =>
          harm.cause === 'collision' &&
          isLiveEnemy(subject) &&
          !rules.enemyStats(subject).boss &&
          rules.enemyStats(subject).strikes &&
          !rules.enemyStats(subject).rooted,
        run: ({ subject }, rules) => rules.applyStatus(subject, 'stunned'),
      },
    },
  },
  bluntArrows: {
    family: 'force',
    needs: ['bow'],
    gives: ['shove'],
    worth: 4,
    ventureWorth: 2,
    triggers: shovesOn(
      (hit, rules) =>
        hit.harm.missile === 'arrow' && hit.harm.amount > 0 && isPlainAttack(hit, rules),
      1,
    ),
  },
  rebound: withAmount(2, (cells) => ({
    family: 'force',
    needs: ['wall'],
    gives: ['shove'],
    worth: 1,
    ventureWorth: 2,
    triggers: onStriker(isRampart, (striker, wall, rules) =>
      rules.shove(striker, wall, cells, wall),
    ),
  })),
} satisfies Record<string, BoonDef>;
