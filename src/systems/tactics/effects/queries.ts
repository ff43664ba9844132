import { offsetBy, SIDES, stepAcross } from '../../core/compass';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { nearestPart } from '../building/footprint';
import { pathsTonight } from '../combat/hordePaths';
import { canShoot, shrineOver } from '../combat/reach';
import { burstCells } from '../combat/strikeShapes';
import { structureOf } from '../content/buildings';
import type { PatchKind } from '../content/patches';
import { patchAt } from '../ground/patches';
import { buildingAt, isBareCell, standingHeroes } from '../lookup';
import { loadOf } from '../movement/load';
import { cellAt } from '../terrain/board';
import { atArmsLength, heightOver, rangeBetween } from '../terrain/range';
import type { Enemy, Hero } from '../units';
import type { EffectQueries } from './effect';
import { buildingStats, enemyStats, heroStats } from './stats';
import type { BuildingStats, EnemyStats, HeroStats } from './statTypes';

/** The enemies with shields that stand near enough to keep one from harm. */
export function wardersOf(battle: Battle, enemy: Enemy): Enemy[] {
  const { wardRange } = enemyStats(battle, enemy);
  if (wardRange === 0) return [];
  return battle.enemies.filter(
    (other) => enemyStats(battle, other).shieldArc > 0 && rangeBetween(other, enemy) <= wardRange,
  );
}

export function drummersAshore(battle: Battle): Enemy[] {
  return battle.enemies.filter((enemy) => enemyStats(battle, enemy).drumRange > 0);
}

/** Those that hurry and harden an enemy. */
export function drummersOf(
  battle: Battle,
  enemy: Enemy,
  drummers = drummersAshore(battle),
): Enemy[] {
  if (enemyStats(battle, enemy).rooted) return [];
  return drummers.filter(
    (drummer) =>
      drummer.id !== enemy.id &&
      rangeBetween(drummer, enemy) <= enemyStats(battle, drummer).drumRange,
  );
}

export class BattleQueries implements EffectQueries {
  readonly structureOf = structureOf;
  readonly nearestPart = nearestPart;

  constructor(readonly battle: Battle) {}

  enemyStats(enemy: Enemy): EnemyStats {
    return enemyStats(this.battle, enemy);
  }

  heroStats(hero: Hero): HeroStats {
    return heroStats(this.battle, hero);
  }

  buildingStats(building: Building): BuildingStats {
    return buildingStats(this.battle, building);
  }

  wardersOf(enemy: Enemy): Enemy[] {
    return wardersOf(this.battle, enemy);
  }

  heightOver(from: Point, to: Point): number {
    return heightOver(this.battle.board, from, to);
  }

  isInWater(at: Point): boolean {
    return cellAt(this.battle.board, at).ground === 'water';
  }

  patchAt(at: Point): PatchKind | undefined {
    return patchAt(this.battle, at)?.kind;
  }

  isBeside(a: Point, b: Point): boolean {
    return atArmsLength(this.battle.board, a, b);
  }

  cellsBeside(at: Point): Point[] {
    return burstCells(this.battle, at);
  }

  enemiesBeside(at: Point): Enemy[] {
    return this.battle.enemies.filter((enemy) => this.isBeside(at, enemy));
  }

  heroesBeside(at: Point): Hero[] {
    return standingHeroes(this.battle).filter((hero) => this.isBeside(at, hero));
  }

  joinedTo(rampart: Building): Building[] {
    return SIDES.flatMap(
      (side) => buildingAt(this.battle, offsetBy(rampart, stepAcross(side))) ?? [],
    ).filter(({ kind, built }) => built && structureOf(kind).rampart);
  }

  weaponsOn(enemy: Enemy): Building[] {
    return this.battle.buildings.filter((building) => canShoot(this.battle, building, enemy));
  }

  shrineOver(at: Point): Building | undefined {
    return shrineOver(this.battle, at);
  }

  hasTarget(weapon: Building): boolean {
    const { battle } = this;
    return weapon.health > 0 && battle.enemies.some((enemy) => canShoot(battle, weapon, enemy));
  }

  cellsOnRoutes(): Point[] {
    const { battle } = this;
    return pathsTonight(battle)
      .flatMap(({ cells }) => cells.map((at, index) => ({ at, toGo: cells.length - index })))
      .sort((a, b) => a.toGo - b.toGo)
      .map(({ at }) => at)
      .filter((at, index, all) => all.findIndex((other) => samePoint(other, at)) === index)
      .filter((at) => isBareCell(battle, at));
  }

  isLaden(hero: Hero): boolean {
    return loadOf(this.battle, hero) !== 'light';
  }
}
