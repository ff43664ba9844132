import { itemAt } from '../../../../src/systems/core/lists';
import { jitter } from '../../kit/maths';
import { tintOf, type Tints } from '../../kit/palette';
import { group, namedPoint, times, type Part, type Pieces } from '../../kit/part';
import { cylinder } from '../../kit/shapes';
import { crag, type Geology } from '../runner/crags';

type Terrace = readonly [x: number, z: number, radius: number, height: number];
type Place = readonly [x: number, z: number];

/** Every region has this ground plan, so that its missions' buttons have the same room. */
const TERRACES: readonly Terrace[] = [
  [-3.2, -3.4, 3, 2.6],
  [1.2, -4, 3, 3.4],
  [6, -1.2, 3.7, 2.2],
  [-6.4, 0.6, 3.6, 1.2],
  [-3, 1.8, 3, 1.21],
  [0.2, 2.8, 3.7, 1.22],
  [3.2, 1.4, 2.4, 1.7],
  [0, -0.6, 2.6, 1.23],
];
const SKERRIES: readonly Terrace[] = [
  [-9.6, 4.6, 0.7, 0.6],
  [5.6, 5.2, 1.1, 0.8],
  [7.4, 4.4, 0.6, 0.5],
];
const STOPS: readonly Place[] = [
  [-6.6, 2.2],
  [0, 4.2],
  [6.4, 0.6],
];
const ROAD: readonly Place[] = [
  itemAt(STOPS, 0),
  [-3.4, 2.4],
  itemAt(STOPS, 1),
  [3, 2.4],
  itemAt(STOPS, 2),
];
const TURF = 0.22;

function groundAt(x: number, z: number): number {
  const under = TERRACES.filter(([cx, cz, radius]) => Math.hypot(x - cx, z - cz) < radius * 0.98);
  return Math.max(-TURF, ...under.map(([, , , height]) => height)) + TURF;
}

/** Stands something on the land, or on the sea beside it. */
export function standing(x: number, z: number, scale: number, thing: Part, yaw = 0): Part {
  return group(thing).scaled(scale).turned(0, yaw).at(x, groundAt(x, z), z);
}

function paving(stones: Tints): Pieces {
  return ROAD.slice(1).map(([toX, toZ], leg) => {
    const [fromX, fromZ] = itemAt(ROAD, leg);
    return times(5, (step) => {
      const x = fromX + ((toX - fromX) * step) / 5;
      const z = fromZ + ((toZ - fromZ) * step) / 5 + jitter(0.14, leg, step);
      return standing(x, z, 1, cylinder(tintOf(stones, leg, step), 0.42, 0.2, 6), step * 23);
    });
  });
}

/** A region on the campaign's map: a road through three stops, with its sights around them. */
export function regionLand(geology: Geology, stones: Tints, ...sights: Pieces[]): Part {
  return group(
    [...TERRACES, ...SKERRIES].map(([x, z, radius, height], seed) =>
      crag(geology, radius, height, seed + 1).at(x, 0, z),
    ),
    paving(stones),
    STOPS.map(([x, z], stop) => standing(x, z, 1, namedPoint(`stop${stop}`))),
    sights,
  );
}
