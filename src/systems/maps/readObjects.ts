import { HERO_KINDS } from '../catalog/heroes';
import { turnSide, type Side } from '../core/compass';
import { keysOf } from '../core/lists';
import type { Point } from '../core/point';
import { sizeOf } from '../tactics/building/footprint';
import { BUILDING_KINDS, isBuildingKind } from '../tactics/content/buildings';
import { DEPOSITS, PLACED_SALVAGE } from '../tactics/content/resources';
import { RAMP_SIDES } from './gameTilesets';
import type { ObjectPlace } from './problemCodes';
import type { Problems } from './Problems';
import type { MapObject } from './tiled/loadMap';
import { findNamed, oneLine, plainName } from './wording';

/** A nest is a landing place that can be destroyed. */
export const LANDINGS = ['landing', 'nest'] as const;

const CLASSES = [
  ...BUILDING_KINDS,
  ...HERO_KINDS,
  ...keysOf(DEPOSITS),
  ...PLACED_SALVAGE,
  'worker',
  ...LANDINGS,
  'boat',
] as const;

/** Keeps an object on a grid line from slipping into the cell before, by rounding. */
const HAIR = 1e-6;
export const LONGEST_NAME = 40;

type MapObjectKind = (typeof CLASSES)[number];

/** An object of a class that the game knows, in its cell of the board. */
export interface PlacedObject<Kind extends MapObjectKind = MapObjectKind> extends Point {
  readonly kind: Kind;
  readonly name: string;
  readonly facing: Side;
  readonly place: ObjectPlace;
}

export function among<Kind extends MapObjectKind>(
  things: readonly PlacedObject[],
  kinds: readonly Kind[],
): PlacedObject<Kind>[] {
  return things.filter((thing): thing is PlacedObject<Kind> =>
    kinds.some((kind) => kind === thing.kind),
  );
}

/** A shape drawn over an even footprint has its middle on a grid line, past the pointed cell. */
function cellOf({ middle, isPoint, class: name }: MapObject, facing: Side): Point {
  const kind = findNamed(BUILDING_KINDS, name);
  const size = kind && !isPoint ? sizeOf({ kind, facing }) : { x: 1, y: 1 };
  const along = (axis: 'x' | 'y'): number =>
    Math.floor(middle[axis] + HAIR - (size[axis] % 2 === 0 ? 0.5 : 0));
  return { x: along('x'), y: along('y') };
}

export function readObjects(
  objects: readonly MapObject[],
  origin: Point,
  problems: Problems,
): PlacedObject[] {
  return objects.flatMap((object) => {
    // An object with no class is the map maker's own note.
    if (object.class === '') return [];
    const kind = findNamed(CLASSES, object.class);
    const stated = object.properties.get('facing') || 'east';
    const side = RAMP_SIDES.indexOf(plainName(stated));
    const facing = turnSide(Math.max(0, side), 0);
    const { x, y } = cellOf(object, facing);
    const isNamed = !['', kind?.toLowerCase()].includes(plainName(object.name));
    const place = {
      cell: { x, y },
      object: { kind, name: isNamed ? object.name : undefined, id: object.id, layer: object.layer },
    };

    if (!kind) {
      problems.add({ code: 'unknownClass', ...place, value: object.class, allowed: CLASSES });
      return [];
    }
    if (side < 0 && isBuildingKind(kind))
      problems.add({ code: 'badFacing', ...place, value: stated, allowed: RAMP_SIDES });
    if (object.properties.get('facing') === null && isBuildingKind(kind))
      problems.add({ code: 'objectPropertyNotText', ...place, property: 'facing' });
    const name = oneLine(object.name, LONGEST_NAME);
    return [{ kind, name, facing, place, x: x - origin.x, y: y - origin.y }];
  });
}
