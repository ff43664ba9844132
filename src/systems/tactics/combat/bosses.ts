import { offsetBy } from '../../core/compass';
import { leastBy } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Battle, Building } from '../battle';
import { middleOf, tierOf } from '../building/footprint';
import { ENEMIES } from '../content/enemies';
import type { Events } from '../events';
import { cellOf, fighterAt } from '../lookup';
import { displace } from '../movement/body';
import { leastCost } from '../movement/stepCost';
import { addEnemy } from '../muster';
import { cellAt } from '../terrain/board';
import type { Enemy } from '../units';
import { chargeLine } from './strikeShapes';
import { springTrap } from './traps';

// What follows a boss's strike, once its damage is done.

function isFree(battle: Battle, cell: Point): boolean {
  return cellAt(battle.board, cell).passage === 'all' && !fighterAt(battle, cell);
}

/** They rise on the empty cells of the strike that are nearest to whoever made it. */
export function raiseShamblers(
  battle: Battle,
  enemy: Enemy,
  cells: readonly Point[],
  events: Events,
): void {
  for (let left = ENEMIES[enemy.kind].raises ?? 0; left > 0; left--) {
    const at = leastBy(cells, (cell) => (isFree(battle, cell) ? leastCost(cell, enemy) : Infinity));
    if (at) events.push({ type: 'raised', enemy: addEnemy(battle, 'shambler', at, enemy.landing) });
  }
}

export function freeze(building: Building, events: Events): void {
  if (building.health <= 0 || building.frozen || !tierOf(building).weapon) return;
  building.frozen = true;
  events.push({ type: 'froze', building: building.id, at: middleOf(building) });
}

/** It ends on the last empty cell of its line, stunned if it ran into something that still stands. */
export function finishCharge(
  battle: Battle,
  enemy: Enemy,
  mark: Point,
  cells: readonly Point[],
  events: Events,
): void {
  const from = cellOf(enemy);
  const last = cells.at(-1) ?? from;
  const isSpent = cells.length === ENEMIES[enemy.kind].charges;
  const crashes =
    cellAt(battle.board, last).passage === 'none' ||
    (!isSpent && chargeLine(battle, last, offsetBy(last, mark), 1).crashes);
  const to = cells.findLast((cell) => isFree(battle, cell));
  if (to) {
    displace(enemy, to);
    events.push({ type: 'charged', enemy: enemy.id, from, to });
    springTrap(battle, enemy, events);
  }
  if (!crashes || enemy.health <= 0) return;
  enemy.stunned = true;
  events.push({ type: 'stunned', enemy: enemy.id, at: cellOf(enemy) });
}
