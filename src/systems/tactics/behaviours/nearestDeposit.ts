import { STEPS } from '../../core/compass';
import { findPath } from '../../core/gridSearch';
import type { Point } from '../../core/point';
import type { Battle, Deposit } from '../battle';
import { workCells } from '../building/footprint';
import { depositById } from '../lookup';
import { friendlyGrid } from '../movement/paths';
import { cellAtXY, indexOf, type Board } from '../terrain/board';
import { NO_REGION, regionsOf } from '../terrain/regions';

/** Whether, enemies aside, there is a way from a cell to the side of a deposit. */
export function sharesRegion(board: Board, from: Point, deposit: Deposit): boolean {
  const regions = regionsOf(board);
  const region = regions.at(from);
  return (
    region !== NO_REGION && workCells(board, deposit).some((cell) => regions.at(cell) === region)
  );
}

/**
 * The suitable deposit that is the shortest walk away; of two beside the same cell, the older.
 * The search looks only at those that it passes, however many the island has.
 */
export function nearestDeposit(
  battle: Battle,
  from: Point,
  suits: (deposit: Deposit) => boolean,
): { id: number; cost: number } | undefined {
  const { board, deposits } = battle;
  if (!deposits.some((each) => suits(each) && sharesRegion(board, from, each))) return undefined;
  let id = Infinity;
  const path = findPath(friendlyGrid(battle), indexOf(board, from), (index) => {
    const x = index % board.width;
    const y = (index - x) / board.width;
    const { height } = cellAtXY(board, x, y);
    for (const step of STEPS) {
      const cell = cellAtXY(board, x + step.x, y + step.y);
      if (cell.deposit === null || Math.abs(cell.height - height) > 1) continue;
      const deposit = depositById(battle, cell.deposit);
      if (deposit && suits(deposit)) id = Math.min(id, deposit.id);
    }
    return id < Infinity;
  });
  return path && { id, cost: path.cost };
}
