import { Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { jitter, TURN } from '../../kit/maths';
import { glowing, tintOf } from '../../kit/palette';
import { group, times, type Part, type Point } from '../../kit/part';
import { ball, hull } from '../../kit/shapes';
import { BASALT } from './canyon';

/** The crust repeats this many times round the axle, so that a loop need only turn that share. */
const REPEATS = 4;
const PLATES_A_REPEAT = 6;

/** The middle of every plate, on a ball of radius 1 whose axle is y. */
function plateMiddles(): { middle: Vector3; kind: number }[] {
  const belt = times(PLATES_A_REPEAT, (kind) => {
    const polar = Math.acos(0.8 * (1 - (2 * kind + 1) / PLATES_A_REPEAT));
    const share = kind * 0.382 + jitter(0.16, kind, 4);
    return times(REPEATS, (repeat) => ({
      middle: new Vector3().setFromSphericalCoords(1, polar, ((share + repeat) * TURN) / REPEATS),
      kind,
    }));
  });
  return [...belt.flat(), ...[-1, 1].map((y) => ({ middle: new Vector3(0, y, 0), kind: 0 }))];
}

/** Plates of crust over a molten core, which shows in the cracks between them. */
function crustedBall(): Part {
  const plates = plateMiddles();
  // Three neighbouring plates meet under the normal of the face that joins their middles.
  const { faces } = new ConvexHull().setFromPoints(plates.map(({ middle }) => middle));
  return group(
    ball(glowing('#ffd040'), 0.88),
    plates.map(({ middle, kind }) => {
      const corners = faces
        .filter(({ edge }) =>
          [edge, edge.next, edge.prev].some(({ vertex }) => vertex.point === middle),
        )
        .map(({ normal }) => normal);
      const ring = (inset: number, radius: number): Point[] =>
        corners.map((corner) => corner.clone().lerp(middle, inset).setLength(radius).toArray());
      const rise = 0.99 + jitter(0.03, kind, 1);
      return [
        hull(glowing('#ff6a24'), [...ring(0.1, 0.9), ...ring(0.1, 0.8), ...ring(0.4, 0.92)]),
        hull(tintOf(BASALT, kind), [...ring(0.2, 0.86), ...ring(0.2, 0.93), ...ring(0.5, rise)]),
      ];
    }),
  );
}

/** Turns about its middle, toward the camera for a rising `time`. */
export function rollingRock(radius: number, time: number): Part {
  return group(crustedBall().scaled(radius).turned(0, 0, 90))
    .turned((time * 360) / REPEATS)
    .at(0, radius * 0.95, 0);
}
