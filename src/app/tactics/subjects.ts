import type { Point } from '../../systems/core/point';
import { sizeOf } from '../../systems/tactics/building/footprint';
import { isBuilding } from '../../systems/tactics/victim';
import { pickBoxOf } from './picking';
import { CELL_WIDTH } from './Projection';
import { placeOf, type Thing } from './things';

/** Something for the camera to show: a place, and the world pixels that it needs around its foot. */
export interface Subject {
  readonly place: Point;
  readonly aside: number;
  readonly above: number;
  readonly below: number;
}

/** World pixels over a head, for its health and its badge. */
const LABEL_ROOM = 40;

export function cellSubject(place: Point): Subject {
  return { place, aside: CELL_WIDTH * 0.4, above: CELL_WIDTH / 4, below: CELL_WIDTH / 4 };
}

export function thingSubject(thing: Thing): Subject {
  const { halfWidth, stature } = pickBoxOf(thing);
  const size = isBuilding(thing) ? sizeOf(thing) : { x: 1, y: 1 };
  const cells = (size.x + size.y) / 2;
  return {
    place: placeOf(thing),
    aside: Math.max(halfWidth, CELL_WIDTH * 0.4 * cells),
    above: stature + LABEL_ROOM,
    below: (CELL_WIDTH / 4) * cells,
  };
}

/** The body alone, without the room that framing leaves around it. */
export function bodySubject(thing: Thing): Subject {
  const { halfWidth, stature } = pickBoxOf(thing);
  return { place: placeOf(thing), aside: halfWidth, above: stature, below: 8 };
}
