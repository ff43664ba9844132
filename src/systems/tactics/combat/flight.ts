import { leastBy } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import type { EnemyStats } from '../effects/statTypes';
import { heroAt } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { cellAt, indexOf } from '../terrain/board';
import { cellsAround, rangeBetween, straightPath } from '../terrain/range';
import type { Enemy } from '../units';
import type { FlowFields } from './flowFields';
import { buildingToStrike } from './marks';

/** The open cells that a flier could come down on, its own among them. */
export function perchesOf({ board }: Battle, flier: Point, speed: number): Point[] {
  return cellsAround(board, flier, speed).filter(
    (cell) => cellAt(board, cell).passage === 'all' && rangeBetween(flier, cell) <= speed,
  );
}

/** Straight to the nearest weapon that it can reach this round, or else as far toward the keep as it can. */
export function planFlight(
  battle: Battle,
  flier: Enemy,
  stats: EnemyStats,
  approach: FlowFields,
  taken: ReadonlySet<number>,
): Point[] {
  const perches = perchesOf(battle, flier, stats.speed).filter(
    (cell) =>
      !taken.has(indexOf(battle.board, cell)) &&
      !heroAt(battle, cell) &&
      approach.costFrom(cell) < Infinity,
  );
  const goal =
    leastBy(perches, (cell) =>
      buildingToStrike(battle, stats, cell, undefined) ? leastCost(flier, cell) : Infinity,
    ) ??
    leastBy(perches, (cell) => approach.costFrom(cell) * stats.speed * 4 + leastCost(flier, cell));
  return goal ? straightPath(flier, goal) : [];
}
