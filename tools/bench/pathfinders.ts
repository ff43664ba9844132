/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on a hot path */
import EasyStar from 'easystarjs';
import { STEPS } from '../../src/systems/core/compass';
import { findPath, type Grid } from '../../src/systems/core/gridSearch';
import type { Point } from '../../src/systems/core/point';
import type { Terrain } from './movingAi';

/** Gives the cells of a path after its start, or nothing if it finds none. */
export type Pathfinder = (start: Point, goal: Point) => readonly number[] | undefined;

export const ROUGH_FACTOR = 2;

/** √2 to nine places, in binary, so that costs add up exactly in any order, as the game's do. */
const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 32) / 2 ** 32;
const STEP_X = Int8Array.from(STEPS, ({ x }) => x);
const STEP_LENGTHS = Float64Array.from(STEPS, ({ x, y }) => (x && y ? DIAGONAL : 1));

/** Like the game's grids, it reads the terrain afresh at every step, and prepares nothing. */
class TerrainGrid implements Grid {
  readonly width: number;
  readonly height: number;
  private readonly factors: Uint8Array;

  constructor(terrain: Terrain) {
    this.width = terrain.width;
    this.height = terrain.height;
    this.factors = terrain.factors;
  }

  stepCost(from: number, to: number, direction: number): number {
    const { factors } = this;
    const factor = factors[to]!;
    // A diagonal needs both cells beside it open. For a straight step, these are its own two ends.
    const across = STEP_X[direction]!;
    const isClear = factor * factors[from + across]! * factors[to - across]! > 0;
    return isClear ? factor * STEP_LENGTHS[direction]! : Infinity;
  }
}

export function gamePathfinder(terrain: Terrain): Pathfinder {
  const grid = new TerrainGrid(terrain);
  return (start, { x: goalX, y: goalY }) => {
    const goal = goalY * grid.width + goalX;
    return findPath(
      grid,
      start.y * grid.width + start.x,
      (cell) => cell === goal,
      (_, x, y) => {
        const dx = Math.abs(x - goalX);
        const dy = Math.abs(y - goalY);
        return (dx + dy) * (DIAGONAL / 2) + Math.abs(dx - dy) * (1 - DIAGONAL / 2);
      },
    )?.cells;
  };
}

export function easyStarPathfinder({ width, height, factors }: Terrain): Pathfinder {
  const easyStar = new EasyStar.js();
  easyStar.setGrid(
    Array.from({ length: height }, (_, y) => [...factors.subarray(y * width, (y + 1) * width)]),
  );
  easyStar.setAcceptableTiles([1, ROUGH_FACTOR]);
  easyStar.setTileCost(ROUGH_FACTOR, ROUGH_FACTOR);
  easyStar.enableDiagonals();
  easyStar.disableCornerCutting();
  easyStar.enableSync();
  return (start, goal) => {
    let cells: number[] | undefined;
    easyStar.findPath(start.x, start.y, goal.x, goal.y, (path: Point[] | null) => {
      cells = path?.slice(1).map(({ x, y }) => y * width + x);
    });
    easyStar.calculate();
    return cells;
  };
}
