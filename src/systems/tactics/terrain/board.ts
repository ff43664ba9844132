import { offsetBy, STEPS, type Side } from '../../core/compass';
import { onceEach } from '../../core/onceEach';
import type { Point } from '../../core/point';

export const GROUNDS = ['grass', 'sand', 'road', 'rough', 'water'] as const;
export type Ground = (typeof GROUNDS)[number];

/** One level, in cell widths. */
export const LEVEL_HEIGHT = 0.5;
const RAMP_STEEPNESS = 27;

export interface Cell {
  readonly ground: Ground;
  /** On a ramp, the level of its foot. */
  readonly level: number;
  /** The side of a ramp that rises. */
  readonly ramp: Side | null;
  /** In levels, at the middle: a ramp's is midway. */
  readonly height: number;
  /** In degrees. */
  readonly steepness: number;
  readonly building: number | null;
  /** The tree or rock on it. */
  readonly deposit: number | null;
  /** Who may walk here. */
  readonly passage: 'all' | 'friends' | 'none';
}

/**
 * A board is never changed, only replaced. So copies of a battle share it, and whatever is worked
 * out from a board can be remembered for as long as that board is in use.
 */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
}

export function createCell(ground: Ground, level: number, ramp: Side | null = null): Cell {
  return {
    ground,
    level,
    ramp,
    height: ramp === null ? level : level + 0.5,
    steepness: ramp === null ? 0 : RAMP_STEEPNESS,
    building: null,
    deposit: null,
    passage: ground === 'water' ? 'none' : 'all',
  };
}

const OPEN_SEA = createCell('water', 0);

export function contains(board: Board, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < board.width && y < board.height;
}

export function indexOf(board: Board, { x, y }: Point): number {
  return y * board.width + x;
}

export function pointOf(board: Board, index: number): Point {
  return { x: index % board.width, y: Math.floor(index / board.width) };
}

/** Beyond the board's edge is open sea. */
export function cellAt(board: Board, { x, y }: Point): Cell {
  return cellAtXY(board, x, y);
}

/** For hot loops: points come in so many shapes that reading one is most of a look-up. */
export function cellAtXY({ width, height, cells }: Board, x: number, y: number): Cell {
  if (x < 0 || y < 0 || x >= width || y >= height) return OPEN_SEA;
  // Not `itemAt`, which sees every kind of list and so cannot be compiled for this one.
  const cell = cells[y * width + x];
  if (!cell) throw new RangeError(`No cell lies at ${x}, ${y}.`);
  return cell;
}

export function neighboursOf(board: Board, at: Point): Point[] {
  return STEPS.map((step) => offsetBy(at, step)).filter((next) => contains(board, next));
}

export function withCells(board: Board, points: readonly Point[], change: Partial<Cell>): Board {
  const cells = board.cells.slice();
  for (const at of points) cells[indexOf(board, at)] = { ...cellAt(board, at), ...change };
  return { width: board.width, height: board.height, cells };
}

/** The height, in levels, of the middle of one of a cell's sides. */
export function edgeHeight(cell: Cell, side: number): number {
  if (cell.ramp === null || (side - cell.ramp) % 2 !== 0) return cell.height;
  return side === cell.ramp ? cell.level + 1 : cell.level;
}

/** Wraps a function of a board so that it runs once for each board. */
export function oncePerBoard<T extends object>(work: (board: Board) => T): (board: Board) => T {
  return onceEach(work);
}
