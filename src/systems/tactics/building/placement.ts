import { sumOf } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { structureOf, type BuildingKind } from '../content/buildings';
import { addGoods, covers } from '../content/resources';
import { buildingStats } from '../effects/stats';
import { buildingAt, keepOf } from '../lookup';
import {
  cellAt,
  contains,
  LEVEL_HEIGHT,
  neighboursOf,
  withCells,
  type Board,
} from '../terrain/board';
import { rangeBetween } from '../terrain/range';
import { regionAt } from '../terrain/regions';
import { doorsteps, footprintOf, nearestPart, plotAt, type Plot } from './footprint';
import { refugeOf } from './refuge';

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

/**
 * The regions from which friends can get to the keep. A nook against its wall that leads nowhere
 * counts only if there is nothing better.
 */
export function homeRegions(battle: Battle): Set<number> {
  const { board } = battle;
  const keep = keepOf(battle);
  if (!keep) return new Set();
  const regionsOf = (cells: readonly Point[]): Set<number> =>
    new Set(cells.map((cell) => regionAt(board, cell)));
  const doors = doorsteps(board, keep);
  const all = regionsOf(doors);
  if (all.size < 2) return all;
  const leadsAway = (door: Point): boolean =>
    neighboursOf(board, door).some(
      (next) =>
        regionAt(board, next) === regionAt(board, door) &&
        rangeBetween(next, nearestPart(keep, next)) > 1,
    );
  const open = regionsOf(doors.filter(leadsAway));
  return open.size > 0 ? open : all;
}

function regionsBeside(board: Board, plot: Plot): Set<number> {
  return new Set(doorsteps(board, plot).map((cell) => regionAt(board, cell)));
}

/** Whether any worker could walk to a building from where it stands. */
export function canWorkersReach({ board, workers }: Battle, plot: Plot): boolean {
  const beside = regionsBeside(board, plot);
  return workers.some((worker) => beside.has(regionAt(board, worker)));
}

/** Whether, on a board with new sites, there is a way to one from the keep, and for a worker. */
function isReachable(battle: Battle, board: Board, plot: Plot): boolean {
  const after = { ...battle, board };
  const beside = regionsBeside(board, plot);
  const home = homeRegions(after);
  if (![...home].some((region) => beside.has(region))) return false;
  // A map with no workers is judged by its ground alone.
  if (battle.workers.length === 0) return true;
  const homeBefore = homeRegions(battle);
  return battle.workers.some((worker) => {
    const wasHome = homeBefore.has(regionAt(battle.board, worker));
    return beside.has(regionAt(board, refugeOf(after, worker, home, wasHome) ?? worker));
  });
}

/** The board with a site's cells held. Gates and traps never bar a friend, even unfinished. */
export function boardWithSite(board: Board, plot: Plot, id: number): Board {
  const passage = structureOf(plot.kind).passage ?? 'none';
  return withCells(board, footprintOf(plot), { building: id, passage });
}

/** The first reason that a building cannot go here, if there is one. */
export function placementRefusal(battle: Battle, plot: Plot): PlacementRefusal | undefined {
  const points = footprintOf(plot);
  const isWithin = (cells: number, thing: Point): boolean =>
    points.some(({ x, y }) => Math.abs(x - thing.x) <= cells && Math.abs(y - thing.y) <= cells);

  const refusal = groundRefusal(battle.board, plot);
  if (refusal === 'outOfBounds' || refusal === 'water') return refusal;
  if (battle.salvage.some((salvage) => isWithin(0, salvage))) return 'occupied';
  if (refusal) return refusal;
  if (battle.landings.some((landing) => isWithin(LANDING_CLEARANCE, landing))) return 'nearLanding';

  const board = boardWithSite(battle.board, plot, battle.nextId);
  if (!isReachable(battle, board, plot)) return 'unreachable';
  return covers(battle.stock, buildingStats(battle, plot).cost) ? undefined : 'tooDear';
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
  const judged = plots.map((plot) => {
    const refusal = walledIn.includes(plot) ? 'unreachable' : placementRefusal(trial, plot);
    if (!refusal) {
      trial.board = boardWithSite(trial.board, plot, trial.nextId);
      addGoods(trial.stock, buildingStats(battle, plot).cost, -1);
    }
    return { plot, refusal };
  });
  const lost = judged.find(
    ({ plot, refusal }) => !refusal && !isReachable(battle, trial.board, plot),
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
