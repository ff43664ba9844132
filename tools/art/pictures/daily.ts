import { FIGURE_ENCODING, type Picture } from '../kit/definitions';
import { glossy, glowing, PAINT } from '../kit/palette';
import { bothSides, group, row, times, type Part } from '../kit/part';
import { ball, box, cone, hoop, pillow } from '../kit/shapes';
import { islet } from '../models/nature/islet';
import { TUFTS } from '../models/nature/undergrowth';
import { armSwing, bothArms, stride } from '../models/people/gaits';
import { combine } from '../models/people/pose';
import { ranger } from '../models/people/ranger';
import { star } from '../models/props/emblems';

const RAYS = 7;

function sunrise(): Part {
  return group(
    ball(glowing(PAINT.yellow), 0.78, 0.78, 0.05),
    times(RAYS, (ray) =>
      group(cone(glowing(PAINT.orange), 0.17, 0.4).scaled(1, 1, 0.2).at(0, 1.03, 0)).turned(
        0,
        0,
        (ray - (RAYS - 1) / 2) * 27,
      ),
    ),
  );
}

/** A month's leaf, with a star on today. */
function calendar(): Part {
  return group(
    pillow(glowing('#fff6e2'), 0.86, 0.9, 0.1).at(0, 0.45, 0),
    pillow(PAINT.red, 0.88, 0.24, 0.14).at(0, 0.8, 0),
    bothSides((side) =>
      hoop(PAINT.steel, 0.075, 0.028)
        .at(side * 0.24, 0.92, 0)
        .turned(0, 70),
    ),
    times(3, (week) =>
      row(4, 0.72, () => box(glowing('#b9c4e0'), 0.12, 0.12, 0.02)).at(0, 0.16 + week * 0.19, 0.05),
    ),
    star(glossy(PAINT.orange), 5).scaled(0.44).at(0.09, 0.35, 0.1),
  );
}

function morningRun(): Part {
  const running = combine(
    stride(0.75, 1.5),
    armSwing(0.75, 62),
    bothArms({ spread: 24, elbow: 70, stretch: 0.2 }),
    { lift: 0.05, tumble: 10, nod: -16, look: -30, cape: 20 },
  );
  return group(
    sunrise().turned(-18).at(0, 0.3, -0.75),
    group(islet(3.1, 2.1)).scaled(0.43),
    calendar().turned(-10, -16).at(0.72, 0, 0.2),
    TUFTS.daisies().at(0.3, 0, 0.7),
    group(ranger(running, 'sheathed')).turned(0, 50).at(-0.45, 0, 0.4),
  );
}

export default {
  ...FIGURE_ENCODING,
  size: [360, 280],
  pitch: 18,
  yaw: 0,
  model: morningRun,
} satisfies Picture;
