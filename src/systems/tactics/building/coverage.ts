import { offsetBy, stepAcross } from '../../core/compass';
import type { Point } from '../../core/point';
import { structureOf, type WeaponDef } from '../content/buildings';
import type { BuildingStats } from '../effects/statTypes';
import { contains, type Board } from '../terrain/board';
import {
  cellsAround,
  heightOver,
  inSight,
  MOST_RANGE_BONUS,
  rangeBetween,
  rangeBonus,
} from '../terrain/range';
import { nearestPart, type Plot } from './footprint';

/** An archer's platform, in levels above the ground. */
const TOWER_EYE_LEVEL = 3;

export function weaponReaches(board: Board, plot: Plot, weapon: WeaponDef, cell: Point): boolean {
  if (weapon.aim === 'line') {
    return lineOfFire(board, plot, weapon).some(({ x, y }) => x === cell.x && y === cell.y);
  }
  const from = nearestPart(plot, cell);
  const range = rangeBetween(from, cell);
  if (range < (weapon.leastRange ?? 1)) return false;
  if (range > weapon.range + rangeBonus(board, from, cell)) return false;
  return weapon.aim === 'splash' || inSight(board, from, cell, TOWER_EYE_LEVEL);
}

/** The cells straight ahead, over walls, as far as the first ground that is a cliff above it. */
export function lineOfFire(board: Board, plot: Plot, weapon: WeaponDef): Point[] {
  const ahead = stepAcross(plot.facing);
  const muzzle = nearestPart(plot, offsetBy(plot, ahead, weapon.range));
  const cells: Point[] = [];
  for (let distance = 1; distance <= weapon.range; distance++) {
    const cell = offsetBy(muzzle, ahead, distance);
    if (!contains(board, cell) || heightOver(board, cell, muzzle) > 1) break;
    cells.push(cell);
  }
  return cells;
}

export function healingReaches(plot: Plot, { healing }: BuildingStats, cell: Point): boolean {
  return healing !== undefined && rangeBetween(nearestPart(plot, cell), cell) <= healing.range;
}

/** Every cell that a building's weapon or healing reaches: its range ring encloses these. */
export function coverageOf(board: Board, plot: Plot, stats: BuildingStats): Point[] {
  const { weapon, healing } = stats;
  if (weapon?.aim === 'line') return lineOfFire(board, plot, weapon);
  const { size } = structureOf(plot.kind);
  const range = (weapon ?? healing)?.range;
  if (range === undefined) return [];
  return cellsAround(board, plot, range + MOST_RANGE_BONUS + Math.max(...size)).filter((cell) =>
    weapon ? weaponReaches(board, plot, weapon, cell) : healingReaches(plot, stats, cell),
  );
}
