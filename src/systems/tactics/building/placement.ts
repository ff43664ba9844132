import { sumOf } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { structureOf, type BuildingKind } from '../content/buildings';
import { addGoods, covers } from '../content/resources';
import { buildingAt } from '../lookup';
import { cellAt, contains, LEVEL_HEIGHT, withCells, type Board } from '../terrain/board';
import { regionsOf } from '../terrain/regions';
import { isReachable, regionsWithSite } from './access';
import { footprintOf, plotAt, type Plot } from './footprint';
import { priceOf } from './prices';

export type PlacementRefusal =
  | 'outOfBounds'
  | 'water'
  | 'occupied'
  | 'tooSteep'
  | 'uneven'
  | 'nearLanding'
  | 'unreachable'
  | 'tooDear';

export interface JudgedPlot {
  readonly plot: Plot;
  readonly refusal?: PlacementRefusal;
}

const STEEPEST_DEGREES = 3;
/** In cell widths, from the footprint's mean height. */
const MOST_UNEVENNESS = 0.2;
const LANDING_CLEARANCE = 2;

/** What is wrong with the ground itself, whatever lies around it. */
export function groundRefusal(board: Board, plot: Plot): PlacementRefusal | undefined {
  const points = footprintOf(plot);
  if (!points.every((point) => contains(board, point))) return 'outOfBounds';
  const cells = points.map((point) => cellAt(board, point));
  if (cells.some((cell) => cell.ground === 'water')) return 'water';
  if (cells.some((cell) => cell.building !== null || cell.deposit !== null)) return 'occupied';
  if (cells.some((cell) => cell.steepness > STEEPEST_DEGREES)) return 'tooSteep';
  const mean = sumOf(cells, (cell) => cell.height) / cells.length;
  const isUneven = cells.some(
    (cell) => Math.abs(cell.height - mean) * LEVEL_HEIGHT > MOST_UNEVENNESS,
  );
  return isUneven ? 'uneven' : undefined;
}

/** The board with a site's cells held. */
export function boardWithSite(board: Board, plot: Plot, id: number): Board {
  const passage = structureOf(plot.kind).passage ?? 'none';
  return withCells(board, footprintOf(plot), { building: id, passage });
}

/** The first reason that a building cannot go here, if there is one. */
export function placementRefusal(
  battle: Battle,
  plot: Plot,
  regions = regionsOf(battle.board),
): PlacementRefusal | undefined {
  const points = footprintOf(plot);
  const isWithin = (cells: number, thing: Point): boolean =>
    points.some(({ x, y }) => Math.abs(x - thing.x) <= cells && Math.abs(y - thing.y) <= cells);

  const refusal = groundRefusal(battle.board, plot);
  if (refusal === 'outOfBounds' || refusal === 'water') return refusal;
  if (battle.salvage.some((salvage) => isWithin(0, salvage))) return 'occupied';
  if (refusal) return refusal;
  if (battle.landings.some((landing) => isWithin(LANDING_CLEARANCE, landing))) return 'nearLanding';

  if (!isReachable(battle, regions, regionsWithSite(regions, plot), plot)) return 'unreachable';
  return covers(battle.stock, priceOf(battle, plot.kind)) ? undefined : 'tooDear';
}

/** The longer way first, then round the corner, so that every piece joins the next. */
function cellsInLine(from: Point, to: Point): Point[] {
  const wide = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const at = { ...from };
  const cells = [{ ...at }];
  for (const axis of wide ? (['x', 'y'] as const) : (['y', 'x'] as const)) {
    while (at[axis] !== to[axis]) {
      at[axis] += Math.sign(to[axis] - at[axis]);
      cells.push({ ...at });
    }
  }
  return cells;
}

/** Judges each piece as if those before it stood, and refuses any that those after it would wall in. */
function judgePieces(
  battle: Battle,
  plots: readonly Plot[],
  walledIn: readonly Plot[] = [],
): JudgedPlot[] {
  const trial = { ...battle, stock: { ...battle.stock } };
  const before = regionsOf(battle.board);
  let regions = before;
  const judged = plots.map((plot) => {
    const refusal = walledIn.includes(plot)
      ? 'unreachable'
      : placementRefusal(trial, plot, regions);
    if (!refusal) {
      regions = regionsWithSite(regions, plot);
      addGoods(trial.stock, priceOf(battle, plot.kind), -1);
    }
    return { plot, refusal };
  });
  const lost = judged.find(
    ({ plot, refusal }) => !refusal && !isReachable(battle, before, regions, plot),
  );
  return lost ? judgePieces(battle, plots, [...walledIn, lost.plot]) : judged;
}

/** Judges each piece of a line. Ramparts in the way are joined. */
export function judgeLine(
  battle: Battle,
  kind: BuildingKind,
  from: Point,
  to: Point,
): JudgedPlot[] {
  const cells = cellsInLine(from, to);
  const gaps = cells.filter((cell) => {
    const standing = buildingAt(battle, cell);
    return !standing || !structureOf(standing.kind).rampart;
  });
  const plots = (gaps.length > 0 ? gaps : cells).map((cell) => plotAt(kind, cell, 0));
  return judgePieces(battle, plots);
}
