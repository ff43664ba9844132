import { wave } from '../../kit/maths';
import { glossy, glowing, PAINT, tintOf, type Paint } from '../../kit/palette';
import { around, group, times, type Part } from '../../kit/part';
import { ball, band, box, cone, cylinder, lathe, outlineOf } from '../../kit/shapes';
import { bush, TUFTS } from '../nature/undergrowth';
import type { Building } from './building';
import { glass, lamp } from './parts/lamps';
import { block, SANDSTONE, stoneDrum } from './parts/masonry';

const DAIS = { radius: 0.86, height: 0.17 };
const CRYSTAL_FACETS = 6;
const SPRING = { day: glossy('#4fe0d0'), night: glowing('#8dffe0') };

function springLit(make: (paint: Paint) => Part): Part {
  return lamp(make(SPRING.day), make(SPRING.night));
}

function obelisk(): Part {
  const height = 0.42;
  return group(
    box(PAINT.darkStone, 0.27, 0.1, 0.27).at(0, 0.05, 0),
    times(2, (stone) =>
      block(tintOf(SANDSTONE, stone), 0.2 - 0.012 * stone, 0.16, 0.2 - 0.012 * stone).at(
        0,
        0.18 + 0.16 * stone,
        0,
      ),
    ),
    cylinder(PAINT.stone, 0.08, height, 4).at(0, height / 2, 0),
    around(4, () =>
      springLit((paint) => box(paint, 0.07, 0.07, 0.02).at(0, 0.27, 0.1).turned(0, 0, 45)),
    ),
    box(PAINT.gold, 0.23, 0.05, 0.23).at(0, height + 0.02, 0),
    cone(PAINT.teal, 0.15, 0.2, 4).at(0, height + 0.145, 0),
  );
}

function fountain(): Part {
  return group(
    stoneDrum(0.46, 0.2),
    band(PAINT.gold, 0.42, 0.04).at(0, 0.21, 0),
    springLit((paint) => cylinder(paint, 0.39, 0.02).at(0, 0.205, 0)),
    lathe(PAINT.cream, outlineOf(0.14, 0.2, 0.07, 0.3, 0.07, 0.42, 0.2, 0.54, 0, 0.54), 8),
    band(PAINT.gold, 0.19, 0.025).at(0, 0.54, 0),
    springLit((paint) => cylinder(paint, 0.17, 0.02).at(0, 0.545, 0)),
  );
}

function candle(height: number): Part {
  return group(
    cylinder(PAINT.cream, 0.03, height).at(0, height / 2, 0),
    glass(PAINT.orange, (paint) => ball(paint, 0.022, 0.04).at(0, height + 0.04, 0)),
  );
}

function dais(): Part {
  const { radius, height } = DAIS;
  return group(
    stoneDrum(radius, height - 0.02),
    around(14, (flagstone) =>
      block(tintOf(SANDSTONE, flagstone), 0.33, 0.05, 0.4).at(
        0,
        height - 0.025 + 0.004 * (flagstone % 2),
        0.62,
      ),
    ),
    group(
      fountain(),
      around(4, () => [
        obelisk().at(0, 0, 0.7),
        candle(0.13).at(0.47, 0, 0.53),
        candle(0.08).at(0.55, 0, 0.46),
      ]),
    ).at(0, height, 0),
    around(4, (corner) => [bush(corner).at(0.76, 0, 0.76), TUFTS.campions().at(0.56, 0, 0.86)]),
  );
}

function crystal(time: number): Part {
  const shard = (): Part =>
    lathe(glossy('#6dffc4'), outlineOf(0, -0.32, 0.2, -0.06, 0.2, 0.12, 0, 0.38), CRYSTAL_FACETS);
  const motes = 3;
  return group(
    shard().turned(0, (time * 360) / CRYSTAL_FACETS),
    around(motes, () => shard().scaled(0.24).at(0, -0.08, 0.36)).turned(0, (-time * 360) / motes),
  )
    .scaled(1.2)
    .at(0, 1.26 + 0.05 * wave(time), 0);
}

export const SHRINE: Building = {
  body: dais,
  hasLamps: true,
  motion: { frames: 8, parts: crystal },
};
