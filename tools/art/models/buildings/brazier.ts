import { wave } from '../../kit/maths';
import { glowing, PAINT } from '../../kit/palette';
import { around, group, times, type Part } from '../../kit/part';
import { ball, band, beam, cone, cylinder, dome, lathe, lump, outlineOf } from '../../kit/shapes';
import { flame } from '../props/fire';
import type { Building } from './building';
import { lamp } from './parts/lamps';
import { stoneDrum } from './parts/masonry';

const PLINTH = 0.26;
const RIM = 0.72;

function coals(paint: string): Part {
  return group(
    dome(glowing(paint), 0.3, 0.08),
    around(7, (coal) =>
      lump(coal % 2 ? '#5a2c3c' : glowing('#ff6a2c'), 0.07, coal, 10).at(0, 0.03, 0.22),
    ),
  ).at(0, RIM - 0.02, 0);
}

function stand(): Part {
  return group(
    stoneDrum(0.33, PLINTH),
    cylinder(PAINT.stone, 0.27, 0.02).at(0, PLINTH, 0),
    around(4, () => [
      beam(PAINT.iron, 0.06, [0, PLINTH, 0.22], [0, RIM - 0.2, 0.12]),
      ball(PAINT.gold, 0.05).at(0, PLINTH + 0.03, 0.22),
    ]).turned(0, 45),
    lathe(PAINT.iron, outlineOf(0, -0.25, 0.17, -0.22, 0.3, -0.12, 0.35, 0, 0.3, 0)).at(0, RIM, 0),
    band(PAINT.gold, 0.345, 0.032).at(0, RIM, 0),
    around(8, () =>
      cone(PAINT.iron, 0.045, 0.17, 4)
        .at(0, RIM + 0.08, 0.37)
        .turned(18),
    ).turned(0, 22.5),
    lamp(coals('#ff9330'), coals('#ffd060')),
  );
}

function blaze(time: number): Part {
  return group(
    flame(time)
      .scaled(0.72, 0.82, 1)
      .at(0, RIM + 0.02, 0.06),
    times(2, (spark) => {
      const age = (time + spark / 2) % 1;
      return ball(PAINT.lamplight, 0.034)
        .scaled(1 - 0.7 * age)
        .at((spark ? 0.2 : -0.2) + 0.05 * wave(age), RIM + 0.55 + 0.4 * age, 0);
    }),
  );
}

/** It is round, so one view serves, in which its flat flames face the camera. */
export const BRAZIER: Building = {
  body: stand,
  views: [45],
  hasLamps: true,
  motion: { frames: 10, parts: blaze },
};
