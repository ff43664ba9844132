import type { BattleEffect } from '../../effects/effect';
import { isBuilding, isEnemy } from '../../victim';

/** Held by a whole battle, so each hears every moment and every blow. */
export const BOONS = {
  knockOn: {
    triggers: {
      shoved: {
        when: ({ bumped }) => bumped !== undefined && bumped.health > 0,
        run({ subject, bumped, source }, rules, stacks) {
          if (bumped) rules.shove(bumped, subject, stacks, source);
        },
      },
    },
  },
  ramBolts: {
    triggers: {
      hit: {
        when: ({ subject, victim }) => subject.kind === 'ballista' && victim.health > 0,
        run({ subject, victim }, rules, stacks) {
          if (isEnemy(victim)) rules.shove(victim, subject, stacks, subject);
        },
      },
    },
  },
  highGround: {
    harmDealt({ harm, source, victim }, queries, stacks) {
      // A blow that a shield has stopped stays stopped.
      if (harm.cause !== 'weapon' || harm.amount === 0 || !source || !isBuilding(source))
        return harm;
      const levels = Math.floor(queries.heightOver(source, victim));
      return levels > 0 ? { ...harm, amount: harm.amount + levels * stacks } : harm;
    },
  },
} satisfies Record<string, BattleEffect>;

export type Boon = keyof typeof BOONS;
