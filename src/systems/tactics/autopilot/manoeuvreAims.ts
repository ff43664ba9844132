import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { flowFieldsOf } from '../combat/flowFields';
import { cellsInRange } from '../combat/heroActions';
import { markedCells } from '../combat/marks';
import { strikeDamage } from '../combat/strikes';
import type { ActionStats } from '../effects/statTypes';
import { cellOf, hordeOf, standingHeroes } from '../lookup';
import { rangeBetween } from '../terrain/range';
import type { Enemy, Hero } from '../units';
import { isEnemy } from '../victim';

/** A cell worth trying a manoeuvre on, with a quick guess at its worth. */
export interface ManoeuvreAim {
  readonly at: Point;
  readonly promise: number;
}

/** Where a bot would think of using an ability that deals no blow. `worthOf` is of the hero's standing somewhere. */
export function manoeuvreAims(
  battle: Battle,
  hero: Hero,
  action: ActionStats,
  worthOf: (at: Point) => number,
): ManoeuvreAim[] {
  const horde = hordeOf(battle);
  const threatOf = (enemy: Enemy): number => (enemy.mark ? strikeDamage(battle, enemy) : 0);
  switch (action.manoeuvre) {
    case 'haul':
      return cellsInRange(battle, hero, action).map((at) => ({ at, promise: worthOf(at) }));
    case 'swap':
      return [...horde, ...standingHeroes(battle)].map((other) => ({
        at: cellOf(other),
        promise: worthOf(other) + (isEnemy(other) ? threatOf(other) : 0),
      }));
    case 'ward':
      return horde.flatMap((enemy) =>
        markedCells(battle, enemy).map((at) => ({ at, promise: threatOf(enemy) })),
      );
    case 'pour':
      return horde.map((at) => ({
        at: cellOf(at),
        promise: horde.filter((other) => rangeBetween(other, at) <= 1).length,
      }));
    default: {
      // What is built goes in the way of whoever is nearest to the keep.
      const approach = flowFieldsOf(battle);
      return horde.flatMap((enemy) =>
        approach(enemy)
          .routeFrom(enemy, 2)
          .map((at) => ({ at, promise: -approach(enemy).costFrom(at) })),
      );
    }
  }
}
