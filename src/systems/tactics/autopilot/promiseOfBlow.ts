import { sumOf } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { barrelsOn } from '../combat/barrels';
import { enemiesHit, harmTo } from '../combat/heroActions';
import { tumbleBy } from '../combat/shove';
import { harmInForce } from '../effects/inForce';
import { enemyStats } from '../effects/stats';
import type { ActionStats } from '../effects/statTypes';
import { rangeBetween } from '../terrain/range';
import type { Hero } from '../units';

/** A quick guess at what an action is worth, to choose the few that are played out in full. */
export function promiseOfBlow(battle: Battle, hero: Hero, action: ActionStats, at: Point): number {
  const onEnemies = sumOf(enemiesHit(battle, hero, action, at), (enemy) => {
    const harm = harmTo(battle, hero, action, enemy);
    const fall = action.shove > 0 ? tumbleBy(battle, hero, action, at, enemy) : undefined;
    const amount =
      harmInForce(battle, { harm, victim: enemy, source: hero }).amount + (fall?.harm?.amount ?? 0);
    const isThwarted =
      amount >= enemy.health ||
      action.applies !== null ||
      action.manoeuvre === 'raise' ||
      (fall !== undefined && !samePoint(fall.to, enemy));
    const spared = enemy.mark && isThwarted ? enemyStats(battle, enemy).damage : 0;
    return spared + (amount >= enemy.health ? enemy.health + 2 : amount);
  });
  const isBarrel = action.damage > 0 && barrelsOn(battle, [at]).length > 0;
  return (
    onEnemies +
    (isBarrel ? battle.enemies.filter((enemy) => rangeBetween(enemy, at) <= 1).length * 2 : 0)
  );
}
