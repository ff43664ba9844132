import { samePoint, type Point } from '../core/point';
import type { Battle, Deposit } from './battle';
import type { Building } from './building/building';
import { isVital, structureOf } from './content/buildings';
import { enemyStats } from './effects/stats';
import type { Arrival } from './mission';
import { cellAt } from './terrain/board';
import type { Enemy, Friend, Hero } from './units';

export function byId<T extends { id: number }>(
  things: readonly T[],
  id: number | null,
): T | undefined {
  if (id !== null) for (const thing of things) if (thing.id === id) return thing;
  return undefined;
}

/** A binary search, as a large island has a thousand. They are made in order of id, and only removed. */
export function depositById({ deposits }: Battle, id: number | null): Deposit | undefined {
  if (id === null) return undefined;
  for (let low = 0, high = deposits.length; low < high;) {
    const middle = (low + high) >> 1;
    const deposit = deposits[middle];
    if (!deposit || deposit.id === id) return deposit;
    if (deposit.id < id) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

export function friendsOf(battle: Battle): Friend[] {
  return [...battle.heroes, ...battle.workers];
}

export function standingHeroes(battle: Battle): Hero[] {
  return battle.heroes.filter((hero) => hero.health > 0);
}

/** Those of tonight's wave who have yet to land. */
export function waveTonight({ waves, day }: Battle): Arrival[] {
  return waves[day - 1] ?? [];
}

/** The enemies that came tonight, which leaves out nests. */
export function hordeOf(battle: Battle): Enemy[] {
  return battle.enemies.filter((enemy) => !enemyStats(battle, enemy).rooted);
}

export function nestsOf(battle: Battle): Enemy[] {
  return battle.enemies.filter((enemy) => enemyStats(battle, enemy).rooted);
}

export function heroAt(battle: Battle, at: Point): Hero | undefined {
  return battle.heroes.find((hero) => hero.health > 0 && samePoint(hero, at));
}

export function enemyAt(battle: Battle, at: Point): Enemy | undefined {
  return battle.enemies.find((enemy) => samePoint(enemy, at));
}

export function fighterAt(battle: Battle, at: Point): Hero | Enemy | undefined {
  return heroAt(battle, at) ?? enemyAt(battle, at);
}

/** Open ground that nobody stands on. */
export function isEmptyCell(battle: Battle, cell: Point): boolean {
  return cellAt(battle.board, cell).passage === 'all' && !fighterAt(battle, cell);
}

/** Level, empty ground with no trap or salvage on it, where no boat lands. */
export function isBareCell(battle: Battle, cell: Point): boolean {
  const { ramp, building } = cellAt(battle.board, cell);
  return (
    isEmptyCell(battle, cell) &&
    ramp === null &&
    building === null &&
    ![...battle.landings, ...battle.salvage].some((thing) => samePoint(thing, cell))
  );
}

export function buildingAt(battle: Battle, at: Point): Building | undefined {
  return byId(battle.buildings, cellAt(battle.board, at).building);
}

export function depositAt(battle: Battle, at: Point): Deposit | undefined {
  return depositById(battle, cellAt(battle.board, at).deposit);
}

/** There is one until the battle is lost. */
export function keepOf(battle: Battle): Building | undefined {
  return battle.buildings.find((building) => building.kind === 'keep');
}

/** A vital building other than the keep. */
export function isBeacon({ kind }: Building): boolean {
  return kind !== 'keep' && isVital(kind);
}

/** The keep, and any beacon. */
export function vitalBuildings(battle: Battle): Building[] {
  return battle.buildings.filter(({ kind }) => structureOf(kind).vital);
}

/** A hero may aim at one as at an enemy. */
export function isBarrel({ kind, built }: Building): boolean {
  return built && structureOf(kind).spills === true;
}

export function barrelsOf(battle: Battle): Building[] {
  return battle.buildings.filter(isBarrel);
}

/** A thing's cell alone, safe to keep while the thing moves on. */
export function cellOf({ x, y }: Point): Point {
  return { x, y };
}

/** While it is, the cells that enemies will end on are spoken for. */
export function isHordeWalking({ agenda: [beat] }: Battle): boolean {
  return beat?.kind === 'hordeMove' && !beat.hasSettled;
}
