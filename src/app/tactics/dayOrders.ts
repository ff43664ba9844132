import { samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import type { Command } from '../../systems/tactics/commands/command';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { nearestCell } from '../../systems/tactics/movement/paths';
import { NO_REGION, regionAt } from '../../systems/tactics/terrain/regions';
import type { Friend } from '../../systems/tactics/units';
import type { Thing } from './things';

/** Orders for those of the units that can work on a thing. */
export function workOrders(battle: Battle, units: readonly Friend[], thing: Thing): Command[] {
  return units
    .map((unit): Command => ({ type: 'work', unit: unit.id, target: thing.id }))
    .filter(
      (command) =>
        refusalOf(battle, command) !== 'noSuchJob' && refusalOf(battle, command) !== 'gone',
    );
}

/** Sends the first unit to the cell, and the others each to a cell of their own around it. */
export function moveOrders(
  battle: Battle,
  units: readonly Friend[],
  cell: Point,
  queue: boolean,
): Command[] {
  const region = regionAt(battle.board, cell);
  const taken: Point[] = [];
  const isFree = (other: Point): boolean =>
    regionAt(battle.board, other) === region && !taken.some((claimed) => samePoint(claimed, other));
  return units.map((unit) => {
    const goal = region === NO_REGION ? cell : (nearestCell(battle, cell, isFree) ?? cell);
    taken.push(goal);
    return { type: 'move', unit: unit.id, waypoints: [goal], queue };
  });
}
