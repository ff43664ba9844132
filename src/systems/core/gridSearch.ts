/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on a hot path */
import { STEPS } from './compass';
import { MinHeap } from './MinHeap';

/** Cells are numbered row by row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The cost of the step `STEPS[direction]`, or Infinity where it is barred. */
  stepCost(from: number, to: number, direction: number): number;
}

export interface GridPath {
  /** Without the start, and with the goal. */
  readonly cells: number[];
  readonly cost: number;
}

const NO_DIRECTION = 8;
const STEP_X = Int8Array.from(STEPS, ({ x }) => x);
const STEP_Y = Int8Array.from(STEPS, ({ y }) => y);

// Searches share this scratch space, so a grid's callbacks must not search. A cell's entries count
// only while its stamp is this search's, which spares a short search from clearing a whole map.
const open = new MinHeap();
let costs = new Float64Array(0);
let arrivals = new Uint8Array(0);
let stamps = new Float64Array(0);
let seenStamp = 0;

/** A*: offers cells to `settle` as their cheapest cost becomes known, until it takes one. */
function search(
  grid: Grid,
  starts: readonly number[],
  limit: number,
  estimate: (cell: number) => number,
  settle: (cell: number, cost: number) => boolean,
): number | undefined {
  const { width, height } = grid;
  if (costs.length < width * height) {
    costs = new Float64Array(width * height);
    arrivals = new Uint8Array(width * height);
    stamps = new Float64Array(width * height);
  }
  const seen = (seenStamp += 2);
  const settled = seen + 1;
  open.size = 0;
  for (const start of starts) {
    stamps[start] = seen;
    costs[start] = 0;
    arrivals[start] = NO_DIRECTION;
    open.push(start, 0);
  }
  while (open.size > 0) {
    const cell = open.pop();
    if (stamps[cell] === settled) continue;
    stamps[cell] = settled;
    const costSoFar = costs[cell]!;
    if (settle(cell, costSoFar)) return cell;
    const x = cell % width;
    const y = (cell - x) / width;
    for (let direction = 0; direction < 8; direction++) {
      const nextX = x + STEP_X[direction]!;
      const nextY = y + STEP_Y[direction]!;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
      const next = nextY * width + nextX;
      if (stamps[next] === settled) continue;
      const cost = costSoFar + grid.stepCost(cell, next, direction);
      if (cost > limit) continue;
      if (stamps[next] !== seen || cost < costs[next]!) {
        stamps[next] = seen;
        costs[next] = cost;
        arrivals[next] = direction;
        open.push(next, cost + estimate(next));
      } else if (cost === costs[next] && direction === arrivals[cell]) {
        // Of two ways that cost the same, the one that does not bend looks meant.
        arrivals[next] = direction;
      }
    }
  }
  return undefined;
}

const noEstimate = (): number => 0;

/** The cheapest path to any goal. `estimate` must never fall by more than a step costs. */
export function findPath(
  grid: Grid,
  start: number,
  isGoal: (cell: number) => boolean,
  estimate: (cell: number) => number = noEstimate,
): GridPath | undefined {
  const goal = search(grid, [start], Number.MAX_VALUE, estimate, isGoal);
  if (goal === undefined) return undefined;
  const cells: number[] = [];
  for (let cell = goal; cell !== start;) {
    cells.push(cell);
    cell -= STEP_Y[arrivals[cell]!]! * grid.width + STEP_X[arrivals[cell]!]!;
  }
  return { cells: cells.reverse(), cost: costs[goal]! };
}

/** The cost of every cell within `limit` of the start, cheapest first. */
export function costsWithin(grid: Grid, start: number, limit: number): Map<number, number> {
  const reached = new Map<number, number>();
  search(grid, [start], limit, noEstimate, (cell, cost) => {
    reached.set(cell, cost);
    return false;
  });
  return reached;
}

/** For every cell, the cost of going from it to the nearest goal, or Infinity. */
export function distanceField(grid: Grid, goals: readonly number[]): Float64Array {
  const field = new Float64Array(grid.width * grid.height).fill(Infinity);
  const backward: Grid = {
    width: grid.width,
    height: grid.height,
    stepCost: (from, to, direction) => grid.stepCost(to, from, (direction + 4) % 8),
  };
  search(backward, goals, Number.MAX_VALUE, noEstimate, (cell, cost) => {
    field[cell] = cost;
    return false;
  });
  return field;
}
