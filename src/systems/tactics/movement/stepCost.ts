/* eslint-disable @typescript-eslint/no-non-null-assertion -- cells, read within bounds on every step of every search */
import { STEPS } from '../../core/compass';
import type { Grid } from '../../core/gridSearch';
import { clamp } from '../../core/numbers';
import type { Point } from '../../core/point';
import { edgeHeight, type Board, type Cell } from '../terrain/board';

// Costs are in half-cells, so that diagonals come to 1, 2, 1, 2 cells.
export const STRAIGHT_COST = 2;
const DIAGONAL_COST = 3;
const ROUGH_FACTOR = 2;
const LEVEL_UP_COST = 2;
/** For a friend: onto rough ground, a level up. */
export const DEAREST_STEP = STRAIGHT_COST * ROUGH_FACTOR + LEVEL_UP_COST;
/** Only climbers go higher in a step, and any cliff must fit in their one move. */
const MOST_LEVELS_CHARGED = 2;
/** Stands for Infinity in a byte. */
const BARRED = 255;

/** How one sort of walker reads the board. */
export interface Walker {
  /** What entering a cell costs beyond its terrain: 0 if it is open, Infinity if it is closed. */
  toll(cell: Cell, index: number): number;
  readonly climbs?: boolean;
}

function riseBetween(from: Cell, to: Cell, side: number): number {
  return edgeHeight(to, (side + 2) % 4) - edgeHeight(from, side);
}

export function isCliffBetween(from: Cell, to: Cell, side: number): boolean {
  return Math.abs(riseBetween(from, to, side)) > 1;
}

/** What the terrain alone charges for the step `STEPS[direction]`. */
export function terrainCost(from: Cell, to: Cell, direction: number): number {
  const factor = to.ground === 'rough' ? ROUGH_FACTOR : 1;
  if (direction % 2 === 1) return DIAGONAL_COST * factor;
  const levelsUp = clamp(Math.ceil(riseBetween(from, to, direction / 2)), 0, MOST_LEVELS_CHARGED);
  return STRAIGHT_COST * factor + levelsUp * LEVEL_UP_COST;
}

export function walkingGrid(board: Board, walker: Walker): Grid {
  const { width, height, cells } = board;
  const isOpenAndLevel = (index: number, level: number): boolean => {
    const cell = cells[index]!;
    return cell.level === level && cell.ramp === null && walker.toll(cell, index) === 0;
  };
  return {
    width,
    height,
    stepCost(fromIndex, toIndex, direction) {
      const from = cells[fromIndex]!;
      const to = cells[toIndex]!;
      if (direction % 2 === 0) {
        if (!walker.climbs && isCliffBetween(from, to, direction / 2)) return Infinity;
        return terrainCost(from, to, direction) + walker.toll(to, toIndex);
      }
      const across = STEPS[direction]!.x;
      const clear =
        isOpenAndLevel(toIndex, from.level) &&
        isOpenAndLevel(fromIndex + across, from.level) &&
        isOpenAndLevel(toIndex - across, from.level) &&
        isOpenAndLevel(fromIndex, from.level);
      return clear ? terrainCost(from, to, direction) : Infinity;
    },
  };
}

/** The same grid, which works each step out once. Its costs must be whole, from 1 to 254, or Infinity. */
export function remembering(grid: Grid): Grid {
  const { width, height } = grid;
  const costs = new Uint8Array(width * height * STEPS.length);
  return {
    width,
    height,
    stepCost(from, to, direction) {
      const step = from * STEPS.length + direction;
      const cost = (costs[step] ||= Math.min(BARRED, grid.stepCost(from, to, direction)));
      return cost === BARRED ? Infinity : cost;
    },
  };
}

/** The cost over open, level ground, which no real path can beat. */
export function leastCost(a: Point, b: Point): number {
  return leastCostAcross(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function leastCostAcross(dx: number, dy: number): number {
  return STRAIGHT_COST * Math.abs(dx - dy) + DIAGONAL_COST * Math.min(dx, dy);
}

/** A cost in whole cells. A path fits when this is no more than the walker's speed. */
export function cellsIn(cost: number): number {
  return Math.floor(cost / STRAIGHT_COST);
}

/** The greatest cost that fits a speed. */
export function budgetFor(speed: number): number {
  return speed * STRAIGHT_COST + 1;
}
