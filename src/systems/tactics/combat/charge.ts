import { offsetBy } from '../../core/compass';
import type { Point } from '../../core/point';
import type { Combat } from '../effects/combat';
import { enemyStats } from '../effects/stats';
import { cellOf, isEmptyCell } from '../lookup';
import { displace } from '../movement/body';
import { cellAt } from '../terrain/board';
import type { Enemy } from '../units';
import { chargeLine } from './strikeShapes';
import { enterCell } from './traps';

/** It ends on the last empty cell of its line, and crashes if it ran into something that still stands. */
export function finishCharge(
  combat: Combat,
  enemy: Enemy,
  mark: Point,
  cells: readonly Point[],
): void {
  const { battle, events } = combat;
  const from = cellOf(enemy);
  const last = cells.at(-1) ?? from;
  const isSpent = cells.length === enemyStats(battle, enemy).range;
  const crashes =
    cellAt(battle.board, last).passage === 'none' ||
    (!isSpent && chargeLine(battle, last, offsetBy(last, mark), 1).crashes);
  const to = cells.findLast((cell) => isEmptyCell(battle, cell));
  if (to) {
    displace(enemy, to);
    events.push({ type: 'charged', enemy: enemy.id, from, to });
    enterCell(combat, enemy);
  }
  if (crashes && enemy.health > 0) combat.fire('crashed', { subject: enemy });
}
