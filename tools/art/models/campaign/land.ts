import { itemAt } from '../../../../src/systems/core/lists';
import { lerp } from '../../../../src/systems/core/numbers';
import { jitter } from '../../kit/maths';
import { PAINT, tintOf, TINTS, toward } from '../../kit/palette';
import { bothSides, group, namedPoint, row, times, type Part, type Pieces } from '../../kit/part';
import { cylinder } from '../../kit/shapes';
import { sailboat } from '../props/sailboat';
import { COVER_DEPTH, crag, shoreline, type Geology } from '../runner/crags';
import { block } from '../runner/runnerClips';

type Terrace = readonly [x: number, z: number, radius: number, height: number];
type Place = readonly [x: number, z: number];

/** Every region has this ground plan, so that its missions' buttons have the same room. */
const TERRACES: readonly Terrace[] = [
  [-3.2, -3.4, 2.8, 2.6],
  [1.2, -4, 3, 3.4],
  [6, -1.2, 3.7, 2.2],
  [-6.2, 0.6, 3.7, 1.2],
  [-3, 1.8, 3.2, 1.21],
  [0.2, 2.8, 3.7, 1.22],
  [3.2, 1.4, 2.6, 1.7],
  [0, -0.6, 2.8, 1.23],
];
const STOPS: readonly Place[] = [
  [-6.6, 2.2],
  [0, 4.2],
  [6.4, 0.6],
];
const ROAD: readonly Place[] = [
  itemAt(STOPS, 0),
  [-3.4, 2.3],
  itemAt(STOPS, 1),
  [3, 2],
  itemAt(STOPS, 2),
];

function groundAt(x: number, z: number): number {
  const under = TERRACES.filter(([cx, cz, radius]) => Math.hypot(x - cx, z - cz) < radius * 0.88);
  return Math.max(0, ...under.map(([, , , height]) => height + COVER_DEPTH));
}

/** Stands something on the land, or on the sea beside it. */
export function standing(x: number, z: number, scale: number, thing: Part, yaw = 0): Part {
  return group(thing).scaled(scale).turned(0, yaw).at(x, groundAt(x, z), z);
}

/** Stands one of `things` on each place, in turn. */
export function scattered(
  things: readonly (() => Part)[],
  scale: number,
  ...places: Place[]
): Pieces {
  return places.map(([x, z], index) =>
    standing(x, z, scale * (1 + jitter(0.14, index)), itemAt(things, index % things.length)()),
  );
}

function road(colour: string): Pieces {
  const steps = 14;
  const edge = toward(colour, PAINT.darkLeather, 0.3);
  return ROAD.slice(1).map(([toX, toZ], leg) => {
    const [fromX, fromZ] = itemAt(ROAD, leg);
    return times(steps, (step) => {
      const along = step / steps;
      const z = lerp(fromZ, toZ, (along + along ** 2 * (3 - 2 * along)) / 2);
      const patch = group(cylinder(edge, 0.48, 0.05), cylinder(colour, 0.38, 0.08));
      return standing(lerp(fromX, toX, along), z, 1, patch);
    });
  });
}

/** Runs out along +x, with the heroes' boat at its end. */
function harbour(geology: Geology): Part {
  const [, surf, shallows] = geology.shore;
  return group(
    row(7, 2.8, (plank) => block(tintOf(TINTS.plank, plank), 0.38, 0.12, 0.95)).at(0, 0.5, 0),
    row(3, 3.7, () =>
      bothSides((side) => cylinder(PAINT.darkWood, 0.1, 0.85).at(0, 0.42, side * 0.52)),
    ),
    shoreline({ ...geology, shore: [surf, surf, shallows] }, 0.7, 1)
      .scaled(1.7, 1, 0.8)
      .at(2.5, 0, 1.1),
    group(sailboat()).scaled(1.5).turned(0, 100).at(2.5, 0.1, 1.1),
  );
}

/** A region on the campaign's map: a road through three stops, with its sights around them. */
export function regionLand(geology: Geology, roadColour: string, ...sights: Pieces[]): Part {
  return group(
    TERRACES.map(([x, z, radius, height], seed) =>
      crag(geology, radius, height, seed + 1).at(x, 0, z),
    ),
    road(roadColour),
    harbour(geology).at(5.4, 0, 4.7).turned(0, -14),
    STOPS.map(([x, z], stop) => standing(x, z, 1, namedPoint(`stop${stop}`))),
    sights,
  );
}
