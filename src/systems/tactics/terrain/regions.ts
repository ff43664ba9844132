/* eslint-disable @typescript-eslint/no-non-null-assertion -- cells, read within bounds across the whole board */
import type { Point } from '../../core/point';
import { isCliffBetween } from '../movement/stepCost';
import { contains, indexOf, oncePerBoard, type Board } from './board';

export const NO_REGION = 0;

/**
 * The cell that a friend reaches by a step to one side, or -1. Straight steps are enough for
 * regions, as a diagonal is allowed only where two of them are.
 */
function stepFrom({ width, cells }: Board, at: number, side: number): number {
  const next = side === 0 ? at + 1 : side === 1 ? at + width : side === 2 ? at - 1 : at - width;
  if (next < 0 || next >= cells.length) return -1;
  if (side % 2 === 0 && Math.max(at, next) % width === 0) return -1;
  const from = cells[at]!;
  const to = cells[next]!;
  if (to.passage === 'none') return -1;
  return from.height === to.height || !isCliffBetween(from, to, side) ? next : -1;
}

/** One of the flood fills that spread from the sides of a cell that has been closed. */
interface Flood {
  readonly reached: number[];
  readonly frontier: number[];
}

/** The parts of a board that are cut off from each other. Friends can walk between two cells of the same one. */
export class Regions {
  constructor(
    readonly board: Board,
    private readonly labels: Int32Array,
    private count: number,
    /** The cells whose region is not their label, since other cells were closed. */
    private readonly changes = new Map<number, number>(),
  ) {}

  at(cell: Point): number {
    return contains(this.board, cell) ? this.atIndex(indexOf(this.board, cell)) : NO_REGION;
  }

  /** The regions as they would be with these cells built over. The cost is that of what is cut off, not of the board. */
  without(cells: readonly Point[]): Regions {
    const after = new Regions(this.board, this.labels, this.count, new Map(this.changes));
    for (const cell of cells) after.close(indexOf(this.board, cell));
    return after;
  }

  private atIndex(index: number): number {
    return this.changes.get(index) ?? this.labels[index]!;
  }

  private neighboursOf(index: number): number[] {
    return [0, 1, 2, 3]
      .map((side) => stepFrom(this.board, index, side))
      .filter((next) => next >= 0 && this.atIndex(next) !== NO_REGION);
  }

  /**
   * Floods from each side of the cell in turn, and joins floods that meet. One that runs dry has
   * been cut off, and is a new region. The last one keeps the old region and need not finish.
   */
  private close(index: number): void {
    if (this.atIndex(index) === NO_REGION) return;
    this.changes.set(index, NO_REGION);
    const floodAt = new Map<number, Flood>(
      this.neighboursOf(index).map((cell) => [cell, { reached: [cell], frontier: [cell] }]),
    );
    const floods = new Set(floodAt.values());
    while (floods.size > 1) {
      for (const flood of floods) {
        const at = flood.frontier.shift();
        if (at === undefined) {
          this.count++;
          for (const cell of flood.reached) this.changes.set(cell, this.count);
          floods.delete(flood);
          break;
        }
        for (const next of this.neighboursOf(at)) {
          const other = floodAt.get(next);
          if (other === flood) continue;
          if (other) floods.delete(other);
          for (const cell of other?.frontier ?? [next]) flood.frontier.push(cell);
          for (const cell of other?.reached ?? [next]) {
            flood.reached.push(cell);
            floodAt.set(cell, flood);
          }
        }
      }
    }
  }
}

export const regionsOf = oncePerBoard((board) => {
  const { cells } = board;
  const labels = new Int32Array(cells.length);
  const stack: number[] = [];
  let count = NO_REGION;
  for (let first = 0; first < cells.length; first++) {
    if (labels[first] !== NO_REGION || cells[first]!.passage === 'none') continue;
    labels[first] = ++count;
    for (let at: number | undefined = first; at !== undefined; at = stack.pop()) {
      for (let side = 0; side < 4; side++) {
        const next = stepFrom(board, at, side);
        if (next < 0 || labels[next] !== NO_REGION) continue;
        labels[next] = count;
        stack.push(next);
      }
    }
  }
  return new Regions(board, labels, count);
});

export function regionAt(board: Board, at: Point): number {
  return regionsOf(board).at(at);
}
