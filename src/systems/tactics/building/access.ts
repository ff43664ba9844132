// Who can walk to what, on the board as it is or as it would be with more sites on it.
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { structureOf } from '../content/buildings';
import { keepOf } from '../lookup';
import { nearestCell } from '../movement/paths';
import { neighboursOf } from '../terrain/board';
import { rangeBetween } from '../terrain/range';
import { NO_REGION, regionsOf, type Regions } from '../terrain/regions';
import type { Building } from './building';
import { doorsteps, footprintOf, nearestPart, type Plot } from './footprint';

/** How far a friend hops to get out of the way of a site, or back inside a closing wall. */
const HOP_CELLS = 3;

/** Gates and traps never bar a friend, even unfinished. */
export function regionsWithSite(regions: Regions, plot: Plot): Regions {
  return structureOf(plot.kind).passage ? regions : regions.without(footprintOf(plot));
}

function openDoorsteps(regions: Regions, plot: Plot): Point[] {
  return doorsteps(regions.board, plot).filter((cell) => regions.at(cell) !== NO_REGION);
}

function regionsAt(regions: Regions, cells: readonly Point[]): Set<number> {
  return new Set(cells.map((cell) => regions.at(cell)));
}

/**
 * The regions from which friends can get to the keep. A nook against its wall that leads nowhere
 * counts only if there is nothing better.
 */
export function homeRegions(battle: Battle, regions = regionsOf(battle.board)): Set<number> {
  const keep = keepOf(battle);
  if (!keep) return new Set();
  const doors = openDoorsteps(regions, keep);
  const all = regionsAt(regions, doors);
  if (all.size < 2) return all;
  const leadsAway = (door: Point): boolean =>
    neighboursOf(battle.board, door).some(
      (next) =>
        regions.at(next) === regions.at(door) && rangeBetween(next, nearestPart(keep, next)) > 1,
    );
  const open = regionsAt(regions, doors.filter(leadsAway));
  return open.size > 0 ? open : all;
}

/** Gives the cell that a friend hops to, if new sites build over it or shut it out from the keep. */
export function refugesBetween(
  battle: Battle,
  before: Regions,
  after: Regions,
): (friend: Point) => Point | undefined {
  const homeBefore = homeRegions(battle, before);
  const home = homeRegions(battle, after);
  const isHome = (cell: Point): boolean => home.has(after.at(cell));
  const isOpen = (cell: Point): boolean => after.at(cell) !== NO_REGION;
  return (friend) => {
    const builtOver = !isOpen(friend);
    if (isHome(friend) || !(builtOver || homeBefore.has(before.at(friend)))) return undefined;
    return (
      nearestCell(battle, friend, isHome, HOP_CELLS) ??
      (builtOver ? nearestCell(battle, friend, isOpen) : undefined)
    );
  };
}

/** Whether any worker could walk to a building from where it stands. */
export function canWorkersReach({ board, workers }: Battle, plot: Plot): boolean {
  const regions = regionsOf(board);
  const beside = regionsAt(regions, openDoorsteps(regions, plot));
  return workers.some((worker) => beside.has(regions.at(worker)));
}

function canWorkersReachAfter(
  battle: Battle,
  before: Regions,
  after: Regions,
  plot: Plot,
): boolean {
  const beside = regionsAt(after, openDoorsteps(after, plot));
  const refugeOf = refugesBetween(battle, before, after);
  return battle.workers.some((worker) => beside.has(after.at(refugeOf(worker) ?? worker)));
}

/** Whether, once new sites stand, there is a way to one of them from the keep, and for a worker. */
export function isReachable(battle: Battle, before: Regions, after: Regions, plot: Plot): boolean {
  const home = homeRegions(battle, after);
  if (!openDoorsteps(after, plot).some((cell) => home.has(after.at(cell)))) return false;
  // A map with no workers is judged by its ground alone.
  return battle.workers.length === 0 || canWorkersReachAfter(battle, before, after, plot);
}

/** The unfinished work that these new sites would put out of every worker's reach. */
export function sitesWalledInBy(battle: Battle, plots: readonly Plot[]): Building[] {
  const sites = battle.buildings.filter((site) => site.works && canWorkersReach(battle, site));
  if (sites.length === 0) return [];
  const before = regionsOf(battle.board);
  const after = plots.reduce(regionsWithSite, before);
  return sites.filter((site) => !canWorkersReachAfter(battle, before, after, site));
}

/** Whether these new sites would cut the keep off from every tree and rock. */
export function shutsKeepIn(battle: Battle, plots: readonly Plot[]): boolean {
  const before = regionsOf(battle.board);
  const after = plots.reduce(regionsWithSite, before);
  const homeBefore = homeRegions(battle, before);
  const home = homeRegions(battle, after);
  const reachesWork = (regions: Regions, from: Set<number>): boolean =>
    battle.deposits.some((deposit) =>
      neighboursOf(battle.board, deposit).some((cell) => from.has(regions.at(cell))),
    );
  // The larger part of a region that is cut in two keeps its number, so most sites need no search.
  const isCutOff = [...home].every((region) => !homeBefore.has(region));
  return isCutOff && !reachesWork(after, home) && reachesWork(before, homeBefore);
}
