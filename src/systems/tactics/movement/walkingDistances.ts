import { distanceField } from '../../core/gridSearch';
import { itemAt } from '../../core/lists';
import type { Point } from '../../core/point';
import { STRAIGHT_COST, walkingGrid } from './stepCost';
import { indexOf, type Board } from '../terrain/board';

/** Gives the cells of walking from the nearest of some places, whoever stands in the way. */
export function walkingDistances(board: Board, starts: readonly Point[]): (to: Point) => number {
  const grid = walkingGrid(board, { toll: ({ passage }) => (passage === 'none' ? Infinity : 0) });
  const field = distanceField(
    grid,
    starts.map((at) => indexOf(board, at)),
  );
  return (to) => itemAt(field, indexOf(board, to)) / STRAIGHT_COST;
}
