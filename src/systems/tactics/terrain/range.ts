import { clamp, lerp } from '../../core/numbers';
import { pointBetween, type Point } from '../../core/point';
import { cellAt, contains, type Board } from './board';

/** The most cells that high ground adds to a range. */
export const MOST_RANGE_BONUS = 2;
/** A unit's eyes and chest, in levels above its feet. */
const EYE_LEVEL = 1;

/** Cells between two cells, with diagonals counted 1, 2, 1, 2. */
export function rangeBetween(a: Point, b: Point): number {
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  return Math.max(dx, dy) + Math.floor(Math.min(dx, dy) / 2);
}

export function heightOver(board: Board, a: Point, b: Point): number {
  return cellAt(board, a).height - cellAt(board, b).height;
}

/** Next to each other, diagonals included, with no cliff between. */
export function atArmsLength(board: Board, a: Point, b: Point): boolean {
  return rangeBetween(a, b) === 1 && Math.abs(heightOver(board, a, b)) <= 1;
}

/** A shot carries a cell further for each level that it drops. */
export function rangeBonus(board: Board, from: Point, to: Point): number {
  return clamp(Math.floor(heightOver(board, from, to)), 0, MOST_RANGE_BONUS);
}

/** Only terrain blocks a shot. A line that runs between two cells needs just one of them clear. */
export function inSight(board: Board, from: Point, to: Point, eyeLevel = EYE_LEVEL): boolean {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const eye = cellAt(board, from).height + eyeLevel;
  const chest = cellAt(board, to).height + EYE_LEVEL;
  for (let step = 1; step < steps; step++) {
    const x = from.x + ((to.x - from.x) * step) / steps;
    const y = from.y + ((to.y - from.y) * step) / steps;
    const ground = Math.min(
      cellAt(board, { x: Math.floor(x + 0.5), y: Math.floor(y + 0.5) }).height,
      cellAt(board, { x: Math.ceil(x - 0.5), y: Math.ceil(y - 0.5) }).height,
    );
    if (ground > lerp(eye, chest, step / steps)) return false;
  }
  return true;
}

/** The board's cells in the square that reaches `radius` cells each way, row by row. */
export function cellsAround(board: Board, middle: Point, radius: number): Point[] {
  const cells: Point[] = [];
  for (let y = middle.y - radius; y <= middle.y + radius; y++) {
    for (let x = middle.x - radius; x <= middle.x + radius; x++) {
      if (contains(board, { x, y })) cells.push({ x, y });
    }
  }
  return cells;
}

/** The cells on a straight way to a place, without the first. */
export function straightPath(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => {
    const { x, y } = pointBetween(from, to, (step + 1) / steps);
    return { x: Math.round(x), y: Math.round(y) };
  });
}
