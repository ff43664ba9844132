import { jitter } from '../../kit/maths';
import { PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part, type Side } from '../../kit/part';
import { ball, beam, between, box, cone, rod, sheet } from '../../kit/shapes';
import { lantern, lanternPane } from '../buildings/parts/lamps';
import { boatHull, onHull } from './boatHull';

const ROTTEN_PLANKS = ['#ad8a72', '#967364', '#bf9c7c'];

function tusks(side: Side): Part {
  return group(
    [-0.45, 0, 0.45].map((along) => {
      const [x, y, z] = onHull(side, along, 0.9);
      return between([x, y, z], [x + side * 0.13, y + 0.14, z], (length) =>
        cone(PAINT.bone, 0.04, length, 6),
      );
    }),
  );
}

function skull(): Part {
  return group(
    ball(PAINT.bone, 0.115, 0.1, 0.105),
    box(PAINT.bone, 0.12, 0.08, 0.1).at(0, -0.09, 0.035),
    bothSides((side) => ball(PAINT.ink, 0.033, 0.036, 0.025).at(side * 0.047, 0, 0.085)),
  );
}

/** Hangs from the origin in strips of uneven length. */
function tornSail(): Part {
  const [strips, width] = [5, 0.84];
  return group(
    rod(PAINT.darkLeather, 0.025, [-0.48, 0, 0], [0.48, 0, 0]),
    times(strips, (strip) =>
      sheet(strip % 2 === 0 ? PAINT.purple : '#7343b8', (across, down) => {
        const tatter = 0.16 * Math.abs(across - 0.5 + jitter(0.3, strip));
        const drop = down * (0.7 + jitter(0.1, strip, 4) - 2 * tatter);
        return [
          ((strip + across) / strips - 0.5) * width,
          -drop,
          0.02 + 0.14 * Math.sin(drop * 3.6),
        ];
      }),
    ),
    skull().scaled(1.1, 1.2, 0.35).at(0, -0.27, 0.15).turned(-12),
  );
}

export function hordeBoat(): Part {
  return group(
    boatHull(ROTTEN_PLANKS, PAINT.darkPurple),
    bothSides(tusks),
    rod(PAINT.darkLeather, 0.035, [0, 0, 0], [0, 1.42, -0.05]),
    tornSail().at(0, 1.27, 0).turned(0, 0, 5),
    beam(PAINT.darkLeather, 0.08, [0, 0, 0.62], [0, 0.58, 0.77]),
    skull().at(0, 0.64, 0.79),
    beam(PAINT.darkLeather, 0.06, [0, 0, -0.62], [0, 0.86, -0.76]),
    beam(PAINT.darkLeather, 0.04, [0, 0.84, -0.74], [0, 0.88, -0.92]),
    lantern(lanternPane(PAINT.ghostlight)).scaled(1.3).at(0, 0.7, -0.9),
  );
}
