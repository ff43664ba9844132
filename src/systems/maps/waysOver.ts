import { distanceField } from '../core/gridSearch';
import { itemAt } from '../core/lists';
import type { Point } from '../core/point';
import { walkingGrid } from '../tactics/movement/stepCost';
import { cellAt, indexOf, type Board } from '../tactics/terrain/board';

export function isOnLand(board: Board, at: Point): boolean {
  return cellAt(board, at).ground !== 'water';
}

/** Gives a test of whether a cell has a way over bare terrain to any of the goals. */
export function waysOver(
  board: Board,
  goals: readonly Point[],
  { climbs = false, around = [] }: { climbs?: boolean; around?: readonly Point[] } = {},
): (from: Point) => boolean {
  const indexesOf = (cells: readonly Point[]): number[] =>
    cells.filter((cell) => isOnLand(board, cell)).map((cell) => indexOf(board, cell));
  const blocked = new Set(indexesOf(around));
  const grid = walkingGrid(board, {
    climbs,
    toll: (cell, index) => (cell.passage === 'none' || blocked.has(index) ? Infinity : 0),
  });
  let field: Float64Array | undefined;
  return (from) =>
    isOnLand(board, from) &&
    itemAt((field ??= distanceField(grid, indexesOf(goals))), indexOf(board, from)) < Infinity;
}
