import { PAINT, TINTS } from '../../kit/palette';
import { group, times, type Part } from '../../kit/part';
import { ball, beam, rod, sheet } from '../../kit/shapes';
import { crest, flag } from '../buildings/parts/heraldry';
import { lantern } from '../buildings/parts/lamps';
import { boatHull } from './boatHull';

const PENNANT = { paint: PAINT.red, pole: 0.3, length: 0.4, height: 0.16, taper: 0.9 };

/** Hangs from the origin. */
function sail(): Part {
  const stripes = 5;
  const belly = 0.17;
  return group(
    rod(PAINT.darkWood, 0.025, [-0.5, 0, 0], [0.5, 0, 0]),
    times(stripes, (stripe) =>
      sheet(stripe % 2 ? PAINT.blue : PAINT.white, (across, down) => [
        ((stripe + across) / stripes - 0.5) * (0.88 + 0.1 * down),
        -down * 0.8,
        0.03 + belly * Math.sin(down * 2.7),
      ]),
    ),
    crest()
      .scaled(1.4)
      .at(0, -0.42, belly + 0.08),
  );
}

export function sailboat(): Part {
  return group(
    boatHull(TINTS.plank, PAINT.blue),
    rod(PAINT.darkWood, 0.035, [0, 0, 0], [0, 1.4, 0]),
    sail().at(0, 1.3, 0),
    flag(PENNANT, 0).at(0, 1.36, 0).turned(0, 45),
    beam(PAINT.darkWood, 0.08, [0, 0, 0.62], [0, 0.58, 0.77]),
    ball(PAINT.gold, 0.08).at(0, 0.62, 0.78),
    beam(PAINT.darkWood, 0.06, [0, 0, -0.62], [0, 0.62, -0.76]),
    lantern().scaled(1.3).at(0, 0.74, -0.77),
  );
}
