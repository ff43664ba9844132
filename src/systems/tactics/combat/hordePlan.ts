import { costsWithin, findPath, type Grid } from '../../core/gridSearch';
import { leastBy } from '../../core/lists';
import type { Point } from '../../core/point';
import type { HeldEffects } from '../../effects/held';
import type { Battle } from '../battle';
import { structureOf } from '../content/buildings';
import { OIL_TOLL } from '../content/patches';
import { effectsAfter, effectsNear } from '../effects/inForce';
import { drummersAshore } from '../effects/queries';
import { enemyStats } from '../effects/stats';
import type { EnemyStats } from '../effects/statTypes';
import { byId, hordeOf, standingHeroes } from '../lookup';
import { budgetFor, leastCost, STRAIGHT_COST, walkingGrid } from '../movement/stepCost';
import { bearsBell } from '../salvage';
import { cellAt, indexOf, pointOf } from '../terrain/board';
import type { Enemy } from '../units';
import { perchesOf, planFlight } from './flight';
import { CLAMBER_COST, flowFieldsOf, type FlowFields } from './flowFields';
import { buildingToStrike, heroToStrike, lookahead } from './marks';
import { trapAt } from './traps';

/** Too small to outweigh a real cost: it only settles ties in favour of the route that was shown. */
const OFF_ROUTE = 1 / 64;
/** Getting at the building in its way comes before any amount of progress. */
const AT_THE_GATES = -1e6;
/** How many cells of progress any enemy gives up to strike whoever bears a bell. */
const BELL_LURE = 8;

/** The board as an enemy walks it this round: through other enemies, but not heroes or buildings. */
function marchingGrid(battle: Battle, enemy: EnemyStats): Grid {
  const { board, buildings } = battle;
  const heroes = new Set(standingHeroes(battle).map((hero) => indexOf(board, hero)));
  const oil = new Set(
    battle.patches.flatMap((patch) => (patch.kind === 'oiled' ? indexOf(board, patch) : [])),
  );
  return walkingGrid(board, {
    climbs: enemy.climbs,
    toll(cell, index) {
      if (heroes.has(index)) return Infinity;
      if (cell.passage === 'all') return oil.has(index) ? OIL_TOLL : 0;
      const building = enemy.climbs ? byId(buildings, cell.building) : undefined;
      return building && structureOf(building.kind).rampart ? CLAMBER_COST : Infinity;
    },
  });
}

function planMove(
  battle: Battle,
  enemy: Enemy,
  stats: EnemyStats,
  approach: FlowFields,
  taken: ReadonlySet<number>,
): Point[] {
  const { board } = battle;
  const grid = marchingGrid(battle, stats);
  const start = indexOf(board, enemy);
  const route = approach.routeFrom(enemy, lookahead(stats));
  const obstacle = approach.obstacleOn(route);
  const onRoute = new Set([start, ...route.map((cell) => indexOf(board, cell))]);
  const straying = (index: number): number => (onRoute.has(index) ? 0 : OFF_ROUTE);
  const canStopOn = (at: Point): boolean =>
    !taken.has(indexOf(board, at)) && cellAt(board, at).passage === 'all';

  const best = leastBy(costsWithin(grid, start, budgetFor(stats.speed)), ([index, cost]) => {
    const at = pointOf(board, index);
    if (!canStopOn(at)) return Infinity;
    if (buildingToStrike(battle, stats, at, obstacle)) return AT_THE_GATES + cost + straying(index);
    const prey = heroToStrike(battle, stats, at);
    const lure = !prey ? 0 : bearsBell(prey) ? BELL_LURE : stats.lure;
    return approach.costFrom(at) - lure * STRAIGHT_COST + straying(index);
  });
  const goal = best?.[0] ?? start;
  const found = findPath(
    {
      ...grid,
      stepCost: (from, to, direction) => grid.stepCost(from, to, direction) + straying(to),
    },
    start,
    (index) => index === goal,
    (index) => leastCost(pointOf(board, index), pointOf(board, goal)),
  );

  const path = (found?.cells ?? []).map((index) => pointOf(board, index));
  // It does not see traps, so they end its move wherever it meant to go.
  const trap = path.findIndex((cell) => trapAt(battle, cell));
  const walked = trap < 0 ? path : path.slice(0, trap + 1);
  return walked.slice(0, walked.findLastIndex(canStopOn) + 1);
}

function statsWith(
  battle: Battle,
  enemy: Pick<Enemy, 'kind' | 'effects'>,
  more: HeldEffects,
): EnemyStats {
  return enemyStats(
    battle,
    more.length > 0 ? { kind: enemy.kind, effects: [...enemy.effects, ...more] } : enemy,
  );
}

/** The horde in the order that it plans its move: front rank first. */
export function marchingOrder(battle: Battle): Enemy[] {
  const approach = flowFieldsOf(battle);
  return hordeOf(battle)
    .map((enemy) => ({ enemy, toGo: approach(enemy).costFrom(enemy) }))
    .sort((a, b) => a.toGo - b.toGo || a.enemy.id - b.enemy.id)
    .map(({ enemy }) => enemy);
}

/** Gives each in turn its path for the round, so that no two end on one cell. */
export function planMoves(battle: Battle, movers: readonly Enemy[]): void {
  const endOf = (enemy: Enemy): number => indexOf(battle.board, enemy.path.at(-1) ?? enemy);
  const approach = flowFieldsOf(battle);
  const taken = new Set(battle.enemies.map(endOf));
  const drummers = drummersAshore(battle);
  for (const enemy of movers) {
    taken.delete(endOf(enemy));
    const stats = statsWith(battle, enemy, effectsNear(battle, enemy, drummers));
    const plan = stats.flies ? planFlight : planMove;
    enemy.path = stats.moves ? plan(battle, enemy, stats, approach(enemy), taken) : [];
    taken.add(endOf(enemy));
    enemy.stalled = enemy.path.length === 0;
    enemy.mark = null;
  }
}

/** Everywhere that an enemy could get to in its next move, were nothing to change before then. */
export function cellsWithinMove(battle: Battle, enemy: Enemy): Point[] {
  const { board } = battle;
  const rested = { kind: enemy.kind, effects: effectsAfter(enemy, 'weaponsFired') };
  const stats = statsWith(battle, rested, effectsNear(battle, enemy));
  if (stats.flies && stats.moves) return perchesOf(battle, enemy, stats.speed);
  const budget = stats.moves ? budgetFor(stats.speed) : 0;
  const reached = costsWithin(marchingGrid(battle, stats), indexOf(board, enemy), budget);
  return [...reached.keys()].map((index) => pointOf(board, index));
}
