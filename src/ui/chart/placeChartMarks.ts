import { leastBy } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';

/** Slots for numbers, of which each is wide enough for one on the smallest chart. */
const [COLUMNS, ROWS] = [8, 5];
/** More would hide the island. */
const MOST_NUMBERS = 20;
/** How near to a marked cell a number may stand, in slots. */
const CLEARANCE = 0.8;

/**
 * Where the numbers of marked cells stand: each near its cell, and clear of every marked cell and of
 * the other numbers. Points are shares of the chart's width and height.
 */
export function placeChartMarks(cells: readonly Point[]): Point[] {
  const free = new Set(
    Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
      x: ((index % COLUMNS) + 0.5) / COLUMNS,
      y: (Math.floor(index / COLUMNS) + 0.5) / ROWS,
    })),
  );
  const apart = (a: Point, b: Point): number =>
    Math.hypot((a.x - b.x) * COLUMNS, (a.y - b.y) * ROWS);
  const hidesACell = (slot: Point): boolean => cells.some((cell) => apart(slot, cell) < CLEARANCE);
  return cells.slice(0, MOST_NUMBERS).map((cell) => {
    const slot = leastBy(free, (at) => apart(at, cell) + (hidesACell(at) ? COLUMNS : 0)) ?? cell;
    free.delete(slot);
    return slot;
  });
}
