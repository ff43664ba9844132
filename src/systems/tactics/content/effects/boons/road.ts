import type { Building } from '../../../building/building';
import type { EffectQueries } from '../../../effects/effect';
import type { Enemy } from '../../../units';
import { isBuilding, isEnemy, isHero, type Victim } from '../../../victim';
import { raised } from '../harmChanges';
import { withAmount, type BoonDef } from './boon';
import { isAbility, isMelee, isPlainAttack, isUnpinned } from './parts';

function isKeep(victim: Victim): boolean {
  return isBuilding(victim) && victim.kind === 'keep';
}

function keepIn({ battle }: EffectQueries): Building | undefined {
  return battle.buildings.find(isKeep);
}

/** The enemy that a trap would drag onto itself. */
function drawnTo(trap: Victim, queries: EffectQueries): Enemy | undefined {
  if (!isBuilding(trap) || !trap.built || queries.buildingStats(trap).trap === undefined)
    return undefined;
  return queries.enemiesBeside(trap).find((enemy) => !queries.enemyStats(enemy).flies);
}

/** Only an expedition offers these. Some grow with the last road, and the rest help on the next. */
export const ROAD_BOONS = {
  dread: {
    family: 'road',
    needs: ['road'],
    gives: ['pin'],
    worth: 2,
    grows: { feat: 'zombies', per: 3, most: 3 },
    triggers: {
      slain: {
        when: ({ subject, source }, rules) =>
          isHero(source) && rules.enemiesBeside(subject).some(isUnpinned),
        run({ subject, source }, rules, stacks) {
          for (const enemy of rules.enemiesBeside(subject).filter(isUnpinned).slice(0, stacks))
            rules.applyStatus(enemy, 'pinned', source);
        },
      },
    },
  },
  smuggledPots: {
    family: 'road',
    needs: ['road'],
    gives: ['fire'],
    worth: 5,
    grows: { feat: 'caches', per: 3, most: 3 },
    triggers: {
      dusk: {
        when: ({ subject }, { battle }, stacks) =>
          isHero(subject) &&
          battle.heroes.slice(-stacks).includes(subject) &&
          subject.throwables.firepot === 0,
        run({ subject }, rules) {
          if (isHero(subject)) rules.give(subject, 'firepot');
        },
      },
    },
  },
  momentum: {
    family: 'road',
    needs: ['road'],
    worth: 6,
    grows: { feat: 'boldWays', per: 1, most: 3 },
    harmDealt: ({ harm, victim }, queries, stacks) =>
      harm.cause === 'hero' &&
      isEnemy(victim) &&
      victim.health === queries.enemyStats(victim).health
        ? raised(harm, stacks)
        : harm,
  },
  gemTips: withAmount(2, (amount) => ({
    family: 'road',
    needs: ['road', 'weapon'],
    worth: 3,
    grows: { feat: 'gems', per: 100, most: 3 },
    harmDealt({ harm, source }, queries, stacks) {
      if (harm.cause !== 'weapon') return harm;
      const weapons = queries.battle.buildings.filter((each) => queries.buildingStats(each).weapon);
      return weapons.slice(0, stacks).some((weapon) => weapon === source)
        ? raised(harm, amount)
        : harm;
    },
  })),
  roadblocks: withAmount(2, (traps) => ({
    family: 'road',
    needs: ['road'],
    gives: ['trap'],
    worth: 2,
    grows: { feat: 'jumps', per: 8, most: 3 },
    triggers: {
      dusk: {
        when: ({ subject }) => isKeep(subject),
        run(_, rules, stacks) {
          const cells = rules.cellsOnRoutes().filter((_, index) => index % 2 === 1);
          for (const cell of cells.slice(0, traps * stacks)) rules.strew('spikes', cell);
        },
      },
    },
  })),
  ambush: {
    family: 'road',
    rare: true,
    needs: ['road'],
    worth: 6,
    grows: { feat: 'boldWays', per: 1, most: 3 },
    triggers: {
      landed: {
        when: (_, { battle }, stacks) => battle.round <= stacks,
        run: ({ subject }, rules) => rules.harm(subject, { amount: 1, cause: 'trap' }),
      },
    },
  },
  tithe: {
    family: 'road',
    needs: ['road'],
    worth: 4,
    grows: { feat: 'gems', per: 150, most: 2 },
    triggers: {
      slain: {
        when({ source }, rules) {
          const keep = keepIn(rules);
          return (
            isHero(source) && keep !== undefined && keep.health < rules.buildingStats(keep).health
          );
        },
        run(_, rules, stacks) {
          const keep = keepIn(rules);
          if (keep) rules.heal(keep, stacks);
        },
      },
    },
  },
  luckyCharm: {
    family: 'road',
    needs: ['road'],
    gift: 'shield',
    worth: 1,
    triggers: {
      dusk: {
        when: ({ subject }) => isHero(subject),
        run: ({ subject }, rules) => rules.applyStatus(subject, 'aegis'),
      },
    },
  },
  broadBlades: {
    family: 'road',
    needs: ['road', 'melee'],
    gift: 'cleaver',
    worth: 1,
    modifiers: [{ of: 'action', only: ['sword', 'hammer', 'maul'], stat: 'area', set: 'arc' }],
    triggers: {
      hit: {
        when: (hit, rules) => isMelee(hit.harm) && isPlainAttack(hit, rules),
      },
    },
  },
  lodestone: {
    family: 'road',
    needs: ['road', 'trap'],
    gives: ['shove'],
    gift: 'magnet',
    worth: 4,
    triggers: {
      turnBegan: {
        // The last, as those before it have been passed over by then.
        when: ({ subject }, rules) =>
          rules.battle.buildings.findLast((trap) => drawnTo(trap, rules)) === subject,
        run({ subject }, rules) {
          const enemy = drawnTo(subject, rules);
          if (enemy)
            rules.shove(
              enemy,
              { x: 2 * enemy.x - subject.x, y: 2 * enemy.y - subject.y },
              1,
              subject,
            );
        },
      },
    },
  },
  springHeels: withAmount(2, (cells) => ({
    family: 'road',
    needs: ['road'],
    gift: 'boots',
    worth: 5,
    modifiers: [{ of: 'hero', stat: 'extraSpeed', add: cells }],
    harmTaken: ({ harm, victim }) =>
      harm.cause === 'freeStrike' && isHero(victim) ? { ...harm, amount: 0 } : harm,
  })),
  tailwind: withAmount(1, (rounds) => ({
    family: 'road',
    rare: true,
    needs: ['road'],
    gift: 'double',
    worth: 4,
    modifiers: [{ of: 'action', stat: 'rest', add: -rounds }],
    triggers: {
      hit: {
        when: isAbility,
      },
    },
  })),
} satisfies Record<string, BoonDef>;
