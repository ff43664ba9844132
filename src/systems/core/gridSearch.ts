/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on a hot path */
import { STEPS } from './compass';
import { SearchQueue } from './SearchQueue';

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

/** A lower bound on the cost from a cell to the goal. */
type Estimate = (cell: number, x: number, y: number) => number;

const NO_DIRECTION = 8;
const STEP_X = Int8Array.from(STEPS, ({ x }) => x);
const STEP_Y = Int8Array.from(STEPS, ({ y }) => y);

// The low bit is set until a cell is settled.
const SETTLED = 0;
const UNSEEN = 1;
const OPEN = 3;

// Searches share this scratch space, so a grid's callbacks must not search.
const queue = new SearchQueue();
const offsets = new Int32Array(8);
let scratch = scratchFor(0);

interface Scratch {
  readonly states: Uint8Array;
  /** These two hold only for a cell that this search has seen. */
  readonly costs: Float64Array;
  readonly arrivals: Uint8Array;
}

function scratchFor(cells: number): Scratch {
  return {
    states: new Uint8Array(cells),
    costs: new Float64Array(cells),
    arrivals: new Uint8Array(cells),
  };
}

function unsettledAtEdge({ width, height }: Grid, x: number, y: number): number {
  let directions = 0;
  for (let direction = 0; direction < 8; direction++) {
    const nextX = x + STEP_X[direction]!;
    const nextY = y + STEP_Y[direction]!;
    if (nextX >= 0 && nextY >= 0 && nextX < width && nextY < height)
      directions |= (scratch.states[nextY * width + nextX]! & 1) << direction;
  }
  return directions;
}

/** A*: offers cells to `settle` as their cheapest cost becomes known, until it takes one. */
function search(
  grid: Grid,
  starts: readonly number[],
  limit: number,
  estimate: Estimate,
  settle: (cell: number, cost: number) => boolean,
): number | undefined {
  const { width, height } = grid;
  if (scratch.costs.length < width * height) scratch = scratchFor(width * height);
  const { costs, arrivals, states } = scratch;
  states.fill(UNSEEN, 0, width * height);
  for (let direction = 0; direction < 8; direction++)
    offsets[direction] = STEP_Y[direction]! * width + STEP_X[direction]!;
  const [first = 0] = starts;
  const least = estimate(first, first % width, (first / width) | 0);
  queue.reset(least);
  for (const start of starts) {
    states[start] = OPEN;
    costs[start] = 0;
    arrivals[start] = NO_DIRECTION;
    queue.push(start, least);
  }
  for (;;) {
    const cell = queue.pop(states);
    if (cell < 0) return undefined;
    if (states[cell] === SETTLED) continue;
    states[cell] = SETTLED;
    const costSoFar = costs[cell]!;
    if (settle(cell, costSoFar)) return cell;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    // Gathering the directions worth trying as bits spares a branch that is hard to guess for each.
    let directions: number;
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) {
      const above = cell - width;
      const below = cell + width;
      directions =
        (states[cell + 1]! & 1) |
        ((states[below + 1]! & 1) << 1) |
        ((states[below]! & 1) << 2) |
        ((states[below - 1]! & 1) << 3) |
        ((states[cell - 1]! & 1) << 4) |
        ((states[above - 1]! & 1) << 5) |
        ((states[above]! & 1) << 6) |
        ((states[above + 1]! & 1) << 7);
    } else {
      directions = unsettledAtEdge(grid, x, y);
    }
    for (; directions !== 0; directions &= directions - 1) {
      const direction = 31 - Math.clz32(directions & -directions);
      const next = cell + offsets[direction]!;
      const cost = costSoFar + grid.stepCost(cell, next, direction);
      if (cost > limit) continue;
      if (states[next] === UNSEEN || cost < costs[next]!) {
        states[next] = OPEN;
        costs[next] = cost;
        arrivals[next] = direction;
        queue.push(next, cost + estimate(next, x + STEP_X[direction]!, y + STEP_Y[direction]!));
      } else if (cost === costs[next] && direction === arrivals[cell]) {
        // Of two ways that cost the same, the one that does not bend looks meant.
        arrivals[next] = direction;
      }
    }
  }
}

const noEstimate = (): number => 0;

/** The cheapest path to any goal. `estimate` must never fall by more than a step costs. */
export function findPath(
  grid: Grid,
  start: number,
  isGoal: (cell: number) => boolean,
  estimate: Estimate = noEstimate,
): GridPath | undefined {
  const goal = search(grid, [start], Number.MAX_VALUE, estimate, isGoal);
  if (goal === undefined) return undefined;
  const { costs, arrivals } = scratch;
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
