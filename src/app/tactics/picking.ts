import { itemAt, leastBy } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import type { Battle, Boat, Deposit, Salvage } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import { middleOf, sizeOf } from '../../systems/tactics/building/footprint';
import { buildingAt, byId, depositAt, friendsOf } from '../../systems/tactics/lookup';
import type { Arrival } from '../../systems/tactics/mission';
import { positionOf } from '../../systems/tactics/movement/body';
import { nextBoats } from '../../systems/tactics/phases/landing';
import { pointOf, type Board } from '../../systems/tactics/terrain/board';
import type { Unit } from '../../systems/tactics/units';
import { isBuilding } from '../../systems/tactics/victim';
import { lookOf } from './looks/index';
import { PERSON_HEIGHT } from './looks/look';
import { CELL_WIDTH, type Projection } from './Projection';
import { faceOf, groundHeight, topOf, type Quad } from './terrainGeometry';

export type Thing = Unit | Building | Deposit | Salvage | Boat;

export const isUnit = (thing: Thing): thing is Unit => 'role' in thing;
export const isBuriedFind = (thing?: Thing): thing is Salvage =>
  thing !== undefined && 'buried' in thing;

const PERSON_HALF_WIDTH = 24;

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
  return nextBoats(battle).find(({ at }) => at?.x === cell.x && at.y === cell.y)?.arrival;
}

/** What stands on a cell, the liveliest first. */
export function thingOn(battle: Battle, cell: Point): Thing | undefined {
  const isHere = (thing: Point): boolean => thing.x === cell.x && thing.y === cell.y;
  return (
    standingUnits(battle).find(isHere) ??
    looseThings(battle).find(isHere) ??
    buildingAt(battle, cell) ??
    depositAt(battle, cell)
  );
}

function encloses(projection: Projection, quad: Quad | undefined, point: Point): boolean {
  if (!quad) return false;
  const corners = quad.map(({ x, y, z }) => projection.toWorld(x, y, z));
  return corners.every((from, index) => {
    const to = itemAt(corners, (index + 1) % corners.length);
    return (to.x - from.x) * (point.y - from.y) >= (to.y - from.y) * (point.x - from.x);
  });
}

/** The cell whose top or face is seen at a point. Past the board, it is the open sea's cell. */
export function cellSeenAt(board: Board, projection: Projection, world: Point): Point {
  const inColumn = board.cells
    .map((_, index) => pointOf(board, index))
    .filter(({ x, y }) => Math.abs(projection.toWorld(x, y, 0).x - world.x) <= CELL_WIDTH / 2);
  const frontToBack = inColumn.sort((a, b) => projection.nearness(b) - projection.nearness(a));
  const seen = frontToBack.find(
    (cell) =>
      encloses(projection, topOf(board, cell), world) ||
      projection.frontSides.some((side) => encloses(projection, faceOf(board, cell, side), world)),
  );
  if (seen) return seen;
  const sea = projection.toGrid(world, groundHeight(board, { x: -1, y: -1 }));
  return { x: Math.round(sea.x), y: Math.round(sea.y) };
}

/** A thing as an upright box, in world pixels. */
export interface PickBox {
  readonly halfWidth: number;
  readonly stature: number;
}

/** `low` holds the ids of the scenery that is drawn low. */
export function pickBoxOf(thing: Thing, low?: ReadonlySet<number>): PickBox {
  const size = isBuilding(thing) ? sizeOf(thing) : { x: 1, y: 1 };
  const { height, lowHeight = height, halfWidth: ownHalfWidth } = lookOf(thing);
  const stature = low?.has(thing.id) ? lowHeight : height;
  const halfWidth = isUnit(thing)
    ? (ownHalfWidth ?? (PERSON_HALF_WIDTH * stature) / PERSON_HEIGHT)
    : (size.x + size.y) * CELL_WIDTH * 0.18;
  return { halfWidth, stature };
}

/** Whether a body covers the point that is so far right of its foot and down from it. */
export function isWithin({ halfWidth, stature }: PickBox, right: number, down: number): boolean {
  return Math.abs(right) <= halfWidth && down <= 8 && -down <= stature;
}

function covers(
  board: Board,
  projection: Projection,
  thing: Thing,
  world: Point,
  low?: ReadonlySet<number>,
): boolean {
  const place = placeOf(thing);
  const foot = projection.toWorld(place.x, place.y, groundHeight(board, place));
  return isWithin(pickBoxOf(thing, low), world.x - foot.x, world.y - foot.y);
}

/** The nearest of these things whose body is seen at a point, and not hidden there by terrain. */
export function bodySeenAt(
  board: Board,
  projection: Projection,
  things: readonly Thing[],
  world: Point,
  low?: ReadonlySet<number>,
): Thing | undefined {
  const ground = projection.nearness(cellSeenAt(board, projection, world));
  return leastBy(things, (thing) => {
    const nearness = projection.nearness(placeOf(thing));
    return nearness > ground - 1 && covers(board, projection, thing, world, low)
      ? -nearness
      : Infinity;
  });
}
