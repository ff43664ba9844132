import { itemAt, leastBy } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';
import { sizeOf } from '../../systems/tactics/building/footprint';
import { pointOf, type Board } from '../../systems/tactics/terrain/board';
import { isBuilding } from '../../systems/tactics/victim';
import { lookOf } from './looks/index';
import { PERSON_HEIGHT } from './looks/look';
import { CELL_WIDTH, type Projection } from './Projection';
import { faceOf, groundHeight, topOf, type Quad } from './terrainGeometry';
import { isUnit, placeOf, type Thing } from './things';

const PERSON_HALF_WIDTH = 24;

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
