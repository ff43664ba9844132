import { offsetBy, SIDES, stepAcross } from '../../core/compass';
import { itemAt } from '../../core/lists';
import type { Point } from '../../core/point';
import { isCliffBetween } from '../movement/stepCost';
import { cellAt, contains, indexOf, oncePerBoard, pointOf, type Board } from './board';

export const NO_REGION = 0;

/** Straight steps are enough, as a diagonal is allowed only where two of them are. */
const regionsOf = oncePerBoard((board) => {
  const regions = new Int32Array(board.cells.length);
  let count = NO_REGION;
  board.cells.forEach((first, firstIndex) => {
    if (first.passage === 'none' || regions[firstIndex] !== NO_REGION) return;
    regions[firstIndex] = ++count;
    const reached = [pointOf(board, firstIndex)];
    for (const at of reached) {
      for (const side of SIDES) {
        const next = offsetBy(at, stepAcross(side));
        const cell = cellAt(board, next);
        if (cell.passage === 'none' || regions[indexOf(board, next)] !== NO_REGION) continue;
        if (isCliffBetween(cellAt(board, at), cell, side)) continue;
        regions[indexOf(board, next)] = count;
        reached.push(next);
      }
    }
  });
  return regions;
});

/** Friends can walk between two cells exactly when they share a region. */
export function regionAt(board: Board, at: Point): number {
  return contains(board, at) ? itemAt(regionsOf(board), indexOf(board, at)) : NO_REGION;
}
