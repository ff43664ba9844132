import { offsetBy } from '../../core/compass';
import { leastBy } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { nearestPart } from '../building/footprint';
import { isTrap, structureOf } from '../content/buildings';
import { enemyStats } from '../effects/stats';
import type { EnemyStats } from '../effects/statTypes';
import { buildingAt, hordeOf, standingHeroes } from '../lookup';
import { faceAtOnce } from '../movement/body';
import { bearsBell } from '../salvage';
import { neighboursOf } from '../terrain/board';
import { atArmsLength, inSight, rangeBetween } from '../terrain/range';
import type { Enemy, Hero } from '../units';
import { flowFieldsOf, type FlowFields } from './flowFields';
import { liveWeaponOf } from './reach';
import { blastCells, burstCells, chargeLine, throwsStrike } from './strikeShapes';

function reaches(battle: Battle, enemy: EnemyStats, from: Point, to: Point): boolean {
  const { board } = battle;
  if (enemy.strike === 'charge') {
    if (from.x !== to.x && from.y !== to.y) return false;
    return chargeLine(battle, from, to, enemy.range).cells.some((cell) => samePoint(cell, to));
  }
  if (enemy.range) return rangeBetween(from, to) <= enemy.range && inSight(board, from, to);
  return enemy.climbs ? rangeBetween(from, to) === 1 : atArmsLength(board, from, to);
}

function nearestInReach<Target extends Point>(
  battle: Battle,
  enemy: EnemyStats,
  from: Point,
  cells: Target[],
): Target | undefined {
  return leastBy(cells, (cell) =>
    reaches(battle, enemy, from, cell) ? rangeBetween(from, cell) : Infinity,
  );
}

/** The building on its way, if that is in reach. A spitter or a flier takes a weapon in range to be on its way. */
export function buildingToStrike(
  battle: Battle,
  enemy: EnemyStats,
  from: Point,
  obstacle: Building | undefined,
): Point | undefined {
  const hunts = throwsStrike(enemy) || enemy.flies;
  const weapons = hunts
    ? battle.buildings.filter((building) => liveWeaponOf(battle, building))
    : [];
  const among = (buildings: Building[]): Point | undefined =>
    nearestInReach(
      battle,
      enemy,
      from,
      buildings.map((building) => nearestPart(building, from)),
    );
  return among(weapons) ?? among(obstacle ? [obstacle] : []);
}

/** Whoever bears a bell, else the nearest. */
export function heroToStrike(battle: Battle, enemy: EnemyStats, from: Point): Hero | undefined {
  const heroes = standingHeroes(battle);
  return (
    nearestInReach(battle, enemy, from, heroes.filter(bearsBell)) ??
    nearestInReach(battle, enemy, from, heroes)
  );
}

/** It lashes out at a building that it is passing, but at a wall only if it is stuck there. */
function bystander(battle: Battle, enemy: Enemy): Point | undefined {
  const cells = neighboursOf(battle.board, enemy).filter((cell) => {
    const building = buildingAt(battle, cell);
    if (!building) return false;
    return !isTrap(building.kind) && (enemy.stalled || !structureOf(building.kind).rampart);
  });
  return nearestInReach(battle, enemyStats(battle, enemy), enemy, cells);
}

/** How much of its route an enemy need look along: all that it could walk, then reach. */
export function lookahead(enemy: EnemyStats): number {
  return enemy.speed + Math.max(1, enemy.range) + 1;
}

/** What an enemy would mark from where it stands. */
export function targetOf(battle: Battle, enemy: Enemy, approach: FlowFields): Point | undefined {
  const stats = enemyStats(battle, enemy);
  const route = approach.routeFrom(enemy, lookahead(stats));
  return (
    buildingToStrike(battle, stats, enemy, approach.obstacleOn(route)) ??
    heroToStrike(battle, stats, enemy) ??
    bystander(battle, enemy)
  );
}

function placeMark(battle: Battle, enemy: Enemy, approach: FlowFields): void {
  const target = targetOf(battle, enemy, approach);
  faceAtOnce(enemy, target ?? approach.routeFrom(enemy, 1)[0] ?? enemy);
  enemy.mark = target ? { x: target.x - enemy.x, y: target.y - enemy.y } : null;
}

export function placeMarks(battle: Battle, markers = hordeOf(battle)): void {
  const approach = flowFieldsOf(battle);
  for (const enemy of markers)
    if (enemyStats(battle, enemy).strikes) placeMark(battle, enemy, approach(enemy));
}

export function markedCells(battle: Battle, enemy: Enemy): Point[] {
  if (!enemy.mark) return [];
  const { strike, range } = enemyStats(battle, enemy);
  const target = offsetBy(enemy, enemy.mark);
  switch (strike) {
    case 'cell':
      return [target];
    case 'burst':
      return burstCells(battle, enemy);
    case 'blast':
      return blastCells(battle, enemy, enemy.mark);
    case 'charge':
      return chargeLine(battle, enemy, target, range).cells;
  }
}
