import { SIDES, stepAcross } from '../../core/compass';
import { itemAt } from '../../core/lists';
import type { Point } from '../../core/point';
import { isCliffBetween } from '../movement/stepCost';
import { contains, indexOf, oncePerBoard, type Board } from './board';

export const NO_REGION = 0;

/** Straight steps are enough, as a diagonal is allowed only where two of them are. */
const regionsOf = oncePerBoard((board) => {
  const regions = new Int32Array(board.cells.length);
  let count = NO_REGION;
  const { width, cells } = board;
  cells.forEach((first, firstIndex) => {
    if (first.passage === 'none' || regions[firstIndex] !== NO_REGION) return;
    regions[firstIndex] = ++count;
    const reached = [firstIndex];
    for (const at of reached) {
      for (const side of SIDES) {
        const step = stepAcross(side);
        const x = (at % width) + step.x;
        const next = at + step.y * width + step.x;
        if (x < 0 || x >= width || next < 0 || next >= cells.length) continue;
        const cell = itemAt(cells, next);
        if (cell.passage === 'none' || regions[next] !== NO_REGION) continue;
        if (isCliffBetween(itemAt(cells, at), cell, side)) continue;
        regions[next] = count;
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
