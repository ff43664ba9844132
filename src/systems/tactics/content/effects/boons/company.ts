import type { Harm } from '../../../effects/harmTypes';
import { isHero } from '../../../victim';
import { raised } from '../harmChanges';
import { withAmount, type BoonDef } from './boon';
import { isMelee, onStriker, shovesOn } from './parts';

const isFromAbove = (harm: Harm): boolean =>
  harm.cause === 'hero' && harm.edges?.includes('height') === true;

/** Stance, load, waypoints and height come to matter more to the heroes. */
export const COMPANY = {
  quickDraw: withAmount(2, (amount) => ({
    family: 'company',
    needs: [],
    worth: 3,
    ventureWorth: 1,
    triggers: {
      turnBegan: {
        when: ({ subject }, rules) =>
          isHero(subject) && subject.drawn && rules.enemiesBeside(subject).length > 0,
        run({ subject }, rules) {
          if (isHero(subject)) rules.sheathe(subject);
        },
      },
      drew: {
        when: ({ subject }, rules) =>
          rules.battle.phase === 'night' && rules.enemiesBeside(subject).length > 0,
        run({ subject }, rules) {
          for (const enemy of rules.enemiesBeside(subject))
            rules.harm(enemy, { amount, cause: 'freeStrike' }, subject);
        },
      },
    },
  })),
  runUp: withAmount(3, (cells) => ({
    family: 'company',
    needs: ['melee'],
    worth: 3,
    harmDealt: ({ harm, source }) =>
      isMelee(harm) && isHero(source)
        ? raised(harm, Math.floor((source.spent.cells ?? 0) / cells))
        : harm,
  })),
  ballast: withAmount(2, (cells) => ({
    family: 'company',
    needs: ['laden', 'shove'],
    worth: 2,
    ventureWorth: 4,
    triggers: {
      shoved: {
        when: ({ subject, source }, rules) =>
          subject.health > 0 && isHero(source) && rules.isLaden(source),
        run({ subject, source }, rules) {
          if (source) rules.shove(subject, source, cells, source);
        },
      },
    },
  })),
  caltrops: withAmount(3, (most) => ({
    family: 'company',
    needs: [],
    gives: ['trap'],
    worth: 3,
    ventureWorth: 1,
    triggers: {
      walked: {
        run({ stops }, rules) {
          for (const stop of stops.slice(0, most)) rules.strew('spikes', stop);
        },
      },
    },
  })),
  hitAndRun: {
    family: 'company',
    needs: [],
    worth: 2,
    ventureWorth: 1,
    triggers: {
      slain: {
        when: ({ source }) => isHero(source) && source.spent.move && source.spent.action,
        run({ source }, rules) {
          if (isHero(source)) rules.giveBack(source, 'move');
        },
      },
    },
  },
  onslaught: {
    family: 'company',
    rare: true,
    needs: [],
    worth: 5,
    ventureWorth: 6,
    triggers: {
      slain: {
        when: ({ source, cause }) =>
          cause === 'hero' && isHero(source) && source.spent.action && !source.spent.encore,
        run({ source }, rules) {
          if (isHero(source)) rules.giveBack(source, 'action');
        },
      },
    },
  },
  riposte: withAmount(3, (amount) => ({
    family: 'company',
    simple: true,
    needs: [],
    worth: 2,
    ventureWorth: 1,
    triggers: onStriker(
      (victim) => isHero(victim) && victim.drawn && victim.health > 0,
      (striker, hero, rules) => rules.harm(striker, { amount, cause: 'freeStrike' }, hero),
    ),
  })),
  plunge: withAmount(1, (amount) => ({
    family: 'company',
    needs: [],
    gives: ['shove'],
    worth: 3,
    ventureWorth: 2,
    harmDealt: ({ harm }) => (isFromAbove(harm) ? raised(harm, amount) : harm),
    triggers: shovesOn(({ harm }) => isFromAbove(harm), 1),
  })),
  shieldWall: withAmount(2, (amount) => ({
    family: 'company',
    needs: ['company'],
    worth: 2,
    ventureWorth: 1,
    harmTaken: ({ harm, victim }, queries) =>
      isHero(victim) && harm.amount > 1 && queries.heroesBeside(victim).length > 0
        ? { ...harm, amount: Math.max(1, harm.amount - amount) }
        : harm,
  })),
} satisfies Record<string, BoonDef>;
