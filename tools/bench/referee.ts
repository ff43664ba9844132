/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on a hot path */
// Judges paths with none of the code that it judges.
import type { Point } from '../../src/systems/core/point';
import type { Scenario, Terrain } from './movingAi';

/** Published lengths are rounded to six figures. */
const TOLERANCE = 1e-5;

function stepCost(
  { width, height, factors }: Terrain,
  x: number,
  y: number,
  dx: number,
  dy: number,
): number {
  if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) return Infinity;
  const from = y * width + x;
  const factor = factors[from + dy * width + dx];
  if (!factor || !factors[from + dx] || !factors[from + dy * width]) return Infinity;
  return dx && dy ? factor * Math.SQRT2 : factor;
}

/** Whether a path takes only legal steps from the start to the goal, at the least cost. */
export function isOptimal(
  terrain: Terrain,
  scenario: Scenario,
  cells?: readonly number[],
): boolean {
  const { start, goal, cost: least } = scenario;
  let { x, y } = start;
  let cost = 0;
  for (const cell of cells ?? []) {
    const dx = (cell % terrain.width) - x;
    const dy = Math.floor(cell / terrain.width) - y;
    if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1) return false;
    cost += stepCost(terrain, x, y, dx, dy);
    x += dx;
    y += dy;
  }
  return x === goal.x && y === goal.y && Math.abs(cost - least) <= TOLERANCE * least;
}

/** Dijkstra's search, by buckets of whole costs: no step costs under 1, so order within one is free. */
export function leastCost(terrain: Terrain, start: Point, goal: Point): number {
  const { width, factors } = terrain;
  const costs = new Float64Array(factors.length).fill(Infinity);
  const source = start.y * width + start.x;
  const target = goal.y * width + goal.x;
  const buckets = new Map([[0, [source]]]);
  costs[source] = 0;
  for (let whole = 0; buckets.size > 0 && whole < costs[target]!; whole++) {
    for (const cell of buckets.get(whole) ?? []) {
      const x = cell % width;
      const y = (cell - x) / width;
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          const cost = costs[cell]! + stepCost(terrain, x, y, dx, dy);
          const next = cell + dy * width + dx;
          if (cost === Infinity || cost >= costs[next]!) continue;
          costs[next] = cost;
          const bucket = buckets.get(Math.floor(cost));
          if (bucket) bucket.push(next);
          else buckets.set(Math.floor(cost), [next]);
        }
      }
    }
    buckets.delete(whole);
  }
  return costs[target]!;
}
