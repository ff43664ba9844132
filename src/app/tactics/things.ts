// Everything on the board that a player can point at, and how to look it up.

import { samePoint, type Point } from '../../systems/core/point';
import type { Battle, Boat, Deposit, Salvage } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import { middleOf } from '../../systems/tactics/building/footprint';
import { buildingAt, byId, depositAt, friendsOf } from '../../systems/tactics/lookup';
import type { Arrival } from '../../systems/tactics/mission';
import { positionOf } from '../../systems/tactics/movement/body';
import { nextBoats } from '../../systems/tactics/phases/landing';
import type { Unit } from '../../systems/tactics/units';
import { isBuilding } from '../../systems/tactics/victim';
import { lookOf } from './looks';

export type Thing = Unit | Building | Deposit | Salvage | Boat;

export const isUnit = (thing: Thing): thing is Unit => 'role' in thing;
export const isBuriedFind = (thing?: Thing): thing is Salvage =>
  thing !== undefined && 'buried' in thing;

/** How far it rises above its middle, in world pixels. */
export function statureOf(thing: Pick<Thing, 'kind'>): number {
  return lookOf(thing).height;
}

export function placeOf(thing: Thing): Point {
  if (isUnit(thing)) return positionOf(thing);
  return isBuilding(thing) ? middleOf(thing) : thing;
}

export function visibleUnits(battle: Battle): Unit[] {
  const friends = friendsOf(battle).filter((friend) => friend.activity !== 'sheltered');
  return [...friends, ...battle.enemies];
}

/** A fallen hero is drawn, but is in nobody's way and takes no taps. */
export function standingUnits(battle: Battle): Unit[] {
  return visibleUnits(battle).filter((unit) => unit.role !== 'hero' || unit.health > 0);
}

/** What lies about to be picked up, and the boat that some of it goes to. */
export function looseThings({ salvage, boat }: Battle): Thing[] {
  return boat ? [...salvage, boat] : salvage;
}

export function thingById(battle: Battle, id: number): Thing | undefined {
  const friend = byId(battle.heroes, id) ?? byId(battle.workers, id);
  if (friend) return friend.activity === 'sheltered' ? undefined : friend;
  const { enemies, buildings, deposits } = battle;
  return (
    byId(enemies, id) ?? byId(buildings, id) ?? byId(deposits, id) ?? byId(looseThings(battle), id)
  );
}

/** Who will land or come up on a cell next round. */
export function arrivalOn(battle: Battle, cell: Point): Arrival | undefined {
  return nextBoats(battle).find(({ at }) => at && samePoint(at, cell))?.arrival;
}

/** What stands on a cell, the liveliest first. */
export function thingOn(battle: Battle, cell: Point): Thing | undefined {
  const isHere = (thing: Point): boolean => samePoint(thing, cell);
  return (
    standingUnits(battle).find(isHere) ??
    looseThings(battle).find(isHere) ??
    buildingAt(battle, cell) ??
    depositAt(battle, cell)
  );
}
