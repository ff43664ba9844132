import type { Side } from '../../core/compass';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { structureOf, type BuildingKind } from '../content/buildings';
import { battleStats, buildingStats } from '../effects/stats';
import { cellAt, type Board } from '../terrain/board';
import { heightOver } from '../terrain/range';
import type { Building } from './building';

/** Where a building is, or would be. Its x and y are its first cell. */
export interface Plot extends Point {
  readonly kind: BuildingKind;
  readonly facing: Side;
}

export function sizeOf({ kind, facing }: Pick<Plot, 'kind' | 'facing'>): Point {
  const [along, across] = structureOf(kind).size;
  return facing % 2 === 0 ? { x: along, y: across } : { x: across, y: along };
}

/** Snaps a building to the pointed cell. Even sizes sit half a cell off. */
export function plotAt(kind: BuildingKind, pointed: Point, facing: Side): Plot {
  const size = sizeOf({ kind, facing });
  return {
    kind,
    facing,
    x: pointed.x - Math.floor((size.x - 1) / 2),
    y: pointed.y - Math.floor((size.y - 1) / 2),
  };
}

export function footprintOf(plot: Plot): Point[] {
  const size = sizeOf(plot);
  const cells: Point[] = [];
  for (let y = 0; y < size.y; y++) {
    for (let x = 0; x < size.x; x++) cells.push({ x: plot.x + x, y: plot.y + y });
  }
  return cells;
}

/** It falls between cells for an even size. */
export function middleOf(plot: Plot): Point {
  const size = sizeOf(plot);
  return { x: plot.x + (size.x - 1) / 2, y: plot.y + (size.y - 1) / 2 };
}

/** The footprint's cell that is nearest to a point. */
export function nearestPart(plot: Plot, to: Point): Point {
  const size = sizeOf(plot);
  return {
    x: Math.min(Math.max(to.x, plot.x), plot.x + size.x - 1),
    y: Math.min(Math.max(to.y, plot.y), plot.y + size.y - 1),
  };
}

/** The cells from which a friend can work on a block of cells: open, beside it, and no cliff away. */
export function workCells(board: Board, first: Point, size: Point = { x: 1, y: 1 }): Point[] {
  const cells: Point[] = [];
  for (let y = -1; y <= size.y; y++) {
    for (let x = -1; x <= size.x; x++) {
      const cell = { x: first.x + x, y: first.y + y };
      const inside = x >= 0 && y >= 0 && x < size.x && y < size.y;
      if (inside || cellAt(board, cell).passage === 'none') continue;
      if (Math.abs(heightOver(board, cell, first)) <= 1) cells.push(cell);
    }
  }
  return cells;
}

export function doorsteps(board: Board, plot: Plot): Point[] {
  return workCells(board, plot, sizeOf(plot));
}

/** Far from home, harm to the keep lasts. */
export function isMendable(battle: Battle, building: Building): boolean {
  return isDamaged(battle, building) && (building.kind !== 'keep' || battleStats(battle).mendsKeep);
}

export function isDamaged(battle: Battle, building: Building): boolean {
  return building.built && building.health < buildingStats(battle, building).health;
}
