import { costsWithin, findPath, type Grid } from '../../core/gridSearch';
import { leastBy } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { heroAt } from '../lookup';
import { indexOf, neighboursOf, oncePerBoard, pointOf, type Board } from '../terrain/board';
import { cellsAround } from '../terrain/range';
import { NO_REGION, regionsOf } from '../terrain/regions';
import type { Hero } from '../units';
import { estimateTo, isCrowded } from './crowd';
import { speedOf } from './load';
import { budgetFor, cellsIn, DEAREST_STEP, leastCost, remembering, walkingGrid } from './stepCost';

export interface WalkPath {
  /** Without the start. */
  readonly cells: Point[];
  /** In half-cells. */
  readonly cost: number;
}

function gridRound(board: Board, cells: readonly number[]): Grid {
  const barred = new Set(cells);
  return walkingGrid(board, {
    toll: (cell, index) => (cell.passage === 'none' || barred.has(index) ? Infinity : 0),
  });
}

/** By day no enemy moves, and every worker's search goes over the same steps. */
const dayGridOn = oncePerBoard((): { grid?: Grid; barred?: string } => ({}));

/** The board as friends walk it: through gates and each other, but not through enemies. */
export function friendlyGrid({ board, enemies, phase }: Battle): Grid {
  const cells = enemies.map((enemy) => indexOf(board, enemy));
  if (phase !== 'day') return gridRound(board, cells);
  const known = dayGridOn(board);
  const barred = cells.join();
  if (!known.grid || known.barred !== barred) {
    known.barred = barred;
    known.grid = remembering(gridRound(board, cells));
  }
  return known.grid;
}

/** The cheapest route to whichever of the goals is nearest. */
export function routeToAny(
  battle: Battle,
  from: Point,
  goals: readonly Point[],
): WalkPath | undefined {
  const { board } = battle;
  // Asking the regions first spares a search of the whole island for a goal that is cut off.
  const regions = regionsOf(board);
  const region = regions.at(from);
  const reachable = goals.filter((goal) => region !== NO_REGION && regions.at(goal) === region);
  if (reachable.length === 0) return undefined;
  const indexes = new Set(reachable.map((goal) => indexOf(board, goal)));
  const path = findPath(
    friendlyGrid(battle),
    indexOf(board, from),
    (index) => indexes.has(index),
    // An estimate changes which of equal goals is found, and the missions are balanced without one.
    indexes.size === 1 || isCrowded(battle) ? estimateTo(reachable) : undefined,
  );
  return path && { cells: path.cells.map((index) => pointOf(board, index)), cost: path.cost };
}

/** The cheapest route through each waypoint in turn. */
export function routeThrough(
  battle: Battle,
  from: Point,
  waypoints: readonly Point[],
): WalkPath | undefined {
  const cells: Point[] = [];
  let cost = 0;
  for (const waypoint of waypoints) {
    const leg = routeToAny(battle, cells.at(-1) ?? from, [waypoint]);
    if (!leg) return undefined;
    cells.push(...leg.cells);
    cost += leg.cost;
  }
  return { cells, cost };
}

/** However heavy its load and rough the ground, a hero can always take one step. */
export function fitsMove(battle: Battle, hero: Hero, route: WalkPath): boolean {
  return route.cells.length <= 1 || cellsIn(route.cost) <= speedOf(battle, hero);
}

/** Where a hero could end this turn's move, after going through any waypoints, cheapest first. */
export function reachableCells(
  battle: Battle,
  hero: Hero,
  waypoints: readonly Point[] = [],
): Point[] {
  const { board } = battle;
  const soFar = routeThrough(battle, hero, waypoints);
  if (hero.spent.move || !soFar) return [];
  const start = waypoints.at(-1) ?? hero;
  const budget = budgetFor(speedOf(battle, hero)) - soFar.cost;
  const within = costsWithin(friendlyGrid(battle), indexOf(board, start), budget);
  const isOneDearStep = (cell: Point): boolean =>
    !within.has(indexOf(board, cell)) && routeToAny(battle, hero, [cell])?.cells.length === 1;
  const dearSteps =
    waypoints.length === 0 && budget < DEAREST_STEP
      ? neighboursOf(board, hero).filter(isOneDearStep)
      : [];
  return [...within.keys()]
    .map((index) => pointOf(board, index))
    .concat(dearSteps)
    .filter((cell) => !samePoint(cell, start) && !heroAt(battle, cell));
}

/** The nearest suitable cell as the crow flies, looking no further than `radius` each way. */
export function nearestCell(
  { board }: Battle,
  around: Point,
  suits: (cell: Point) => boolean,
  radius = Math.max(board.width, board.height),
): Point | undefined {
  for (let reach = 1; ; reach = Math.min(reach * 2, radius)) {
    const cells = cellsAround(board, around, reach).filter(suits);
    const nearest = leastBy(cells, (cell) => leastCost(cell, around));
    if (nearest || reach >= radius) return nearest;
  }
}
