import { leastBy } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { weaponReaches } from '../building/coverage';
import { plotAt } from '../building/footprint';
import { aimRefusal } from '../combat/heroActions';
import { pathsTonight } from '../combat/hordePaths';
import { markedCells } from '../combat/marks';
import { refusalOf } from '../commands/execute';
import { attackStats, buildingStats } from '../effects/stats';
import { cellOf } from '../lookup';
import { reachableCells } from '../movement/paths';
import { cellAt, indexOf, pointOf } from '../terrain/board';
import { atArmsLength, cellsAround, rangeBetween } from '../terrain/range';
import type { Hero } from '../units';
import { LESSON_WEAPON } from './cast';

// Where the lesson points. All of it comes from the battle, so any map can teach.

/** Whether a tap on a cell would mean that cell, and not something that stands in front of it. */
export type IsClear = (cell: Point) => boolean;

/** Far enough to see a walk, and near enough to be on a phone's screen. */
const FIRST_WALK = 3;
const TOWER_SEARCH = 2;
/** The cells of route that it is worth giving up to keep a tower out of reach. */
const EXPOSURE = 4;

function routeCells(battle: Battle): Point[] {
  return pathsTonight(battle).flatMap(({ cells }) => cells);
}

function rangeToAny(cell: Point, others: readonly Point[]): number {
  return Math.min(...others.map((other) => rangeBetween(cell, other)));
}

/** The best of the cells that suit. Suiting is the dearer test, so it is made last. */
function bestOf(
  cells: readonly Point[],
  cost: (cell: Point) => number,
  suits: IsClear,
): Point | undefined {
  return cells
    .map((cell) => ({ cell, cost: cost(cell) }))
    .sort((a, b) => a.cost - b.cost)
    .find(({ cell }) => suits(cell))?.cell;
}

/** By day: a short walk, toward the horde's route. */
export function guardPost(battle: Battle, hero: Hero, isClear: IsClear): Point | undefined {
  const route = routeCells(battle);
  return bestOf(
    cellsAround(battle.board, hero, FIRST_WALK + 1).filter((cell) => rangeBetween(cell, hero) > 1),
    (cell) => Math.abs(rangeBetween(cell, hero) - FIRST_WALK) + rangeToAny(cell, route),
    (cell) =>
      isClear(cell) && !refusalOf(battle, { type: 'move', unit: hero.id, waypoints: [cell] }),
  );
}

/** Near the route but out of the horde's reach, where a tower covers the most of it. */
export function towerSite(battle: Battle, isClear: IsClear): Point | undefined {
  const { board } = battle;
  const route = routeCells(battle);
  const { weapon } = buildingStats(battle, { kind: LESSON_WEAPON });
  if (!weapon) return undefined;
  const around = route.flatMap((step) => cellsAround(board, step, TOWER_SEARCH));
  const cells = [...new Set(around.map((cell) => indexOf(board, cell)))].map((index) =>
    pointOf(board, index),
  );
  const cost = (cell: Point): number => {
    const plot = plotAt(LESSON_WEAPON, cell, 0);
    const covered = route.filter((step) => weaponReaches(board, plot, weapon, step));
    const isExposed = route.some((step) => atArmsLength(board, step, cell));
    return (isExposed ? EXPOSURE : 0) - covered.length - cellAt(board, cell).level;
  };
  return bestOf(
    cells.filter((cell) => rangeToAny(cell, route) > 0),
    cost,
    (at) =>
      isClear(at) && !refusalOf(battle, { type: 'build', kind: LESSON_WEAPON, at, facing: 0 }),
  );
}

export function nearestMark(battle: Battle, hero: Hero): Point | undefined {
  const marks = battle.enemies.flatMap((enemy) => markedCells(battle, enemy));
  return leastBy(marks, (cell) => rangeBetween(cell, hero));
}

/** At night: as near to an enemy as the hero can get, off the marks. */
export function approachCell(battle: Battle, hero: Hero, isClear: IsClear): Point | undefined {
  if (battle.enemies.length === 0) return undefined;
  const marks = battle.enemies.flatMap((enemy) => markedCells(battle, enemy));
  const attack = attackStats(battle, hero);
  const canStrikeFrom = (cell: Point): boolean =>
    battle.enemies.some((enemy) => !aimRefusal(battle, cell, attack, enemy));
  return bestOf(
    reachableCells(battle, hero).filter((cell) => !marks.some((mark) => samePoint(mark, cell))),
    (cell) => (canStrikeFrom(cell) ? 0 : rangeToAny(cell, battle.enemies)),
    isClear,
  );
}

/** The weakest enemy that the hero can strike this turn, with a move first if it has one. */
export function quarry(battle: Battle, hero: Hero): Point | undefined {
  if (hero.spent.action || !hero.drawn) return undefined;
  const stands = [hero, ...reachableCells(battle, hero)];
  const attack = attackStats(battle, hero);
  const inReach = battle.enemies.filter((enemy) =>
    stands.some((stand) => !aimRefusal(battle, stand, attack, enemy)),
  );
  const weakest = leastBy(inReach, ({ health }) => health);
  return weakest && cellOf(weakest);
}
