import { jitter, TURN } from '../../kit/maths';
import { tintOf } from '../../kit/palette';
import { group, times, type Part } from '../../kit/part';
import { cylinder, taper } from '../../kit/shapes';

const TURF = '#84d04a';
const EARTH = ['#c08550', '#ad7046', '#cf965c'];

/** An oval chunk of turf on a ring of cliffs, with its top at y = 0. */
export function islet(radiusX: number, radiusZ: number): Part {
  const cliffs = 20;
  return group(
    cylinder(TURF, 1, 0.1)
      .scaled(radiusX - 0.2, 1, radiusZ - 0.2)
      .at(0, -0.05, 0),
    times(cliffs, (cliff) => {
      const angle = (cliff / cliffs) * TURN;
      const height = 0.6 + jitter(0.16, cliff);
      return group(
        cylinder(TURF, 0.56, 0.14, 7).at(0, -0.072, 0),
        taper(tintOf(EARTH, cliff), 0.34, 0.52, height, 7).at(0, -0.1 - height / 2, 0),
      )
        .at(Math.cos(angle) * (radiusX - 0.35), 0, Math.sin(angle) * (radiusZ - 0.35))
        .turned(0, cliff * 31);
    }),
  );
}
