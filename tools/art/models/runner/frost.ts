import { jitter } from '../../kit/maths';
import { glossy, PAINT, tintOf, type Tints } from '../../kit/palette';
import { around, bothSides, group, row, times, type Part } from '../../kit/part';
import { ball, band, cone, cylinder, dome, hoop, lump, pillow, rod, taper } from '../../kit/shapes';
import { crystals } from '../nature/crystals';
import { FROST_TREES, TREE_HEIGHT } from '../nature/trees';
import { lowGate, redTipped, stripedBoard } from './hazardParts';
import type { Geology } from './crags';
import { block } from './runnerClips';

export const SNOW = '#f6fbff';

export const FROST_LAND: Geology = {
  rock: ['#7f9bd0', '#6c86c0', '#97b4e0'],
  stratum: 1.2,
  cover: SNOW,
  fringe: ['#b8ecff', 0.42],
  tuft: (seed) => group(ball(SNOW, 0.34, 0.14, 0.26).turned(0, seed * 40)),
  shore: ['#eaf5ff', '#a5dcf7', '#4f9ad6'],
};

const ICE: Tints = ['#4aa8f0', '#63bcf7', '#3b92e6'];

export function iceSpikes(): Part {
  return group(
    row(4, 1.8, () => ball(SNOW, 0.32, 0.2, 0.3).at(0, 0.04, 0.08)),
    row(5, 1.75, (index) =>
      redTipped(glossy(tintOf(ICE, index)), 0.18, 1 + jitter(0.1, index)).turned(
        0,
        index * 20,
        (2 - index) * 6,
      ),
    ),
  );
}

export function iceGate(): Part {
  return group(
    lowGate(() =>
      group(
        taper(glossy('#4aa8f0'), 0.15, 0.11, 2.3, 6).at(0, 1.15, 0),
        ball(SNOW, 0.24, 0.16, 0.24),
      ),
    ),
    pillow(SNOW, 1.96, 0.2, 0.36, 1).at(0, 2.25, 0.04),
  );
}

export function iceBlock(): Part {
  return group(
    times(3, (level) => {
      const count = level === 1 ? 3 : 2;
      return row(count, 1.8, (index) =>
        block(glossy(tintOf(ICE, index, level)), 1.8 / count, 0.76, 1).turned(
          0,
          jitter(4, index, level),
        ),
      ).at(0, 0.38 + level * 0.76, 0);
    }),
    pillow(SNOW, 1.86, 0.3, 1.08, 1).at(0, 2.34, 0),
    row(5, 1.7, (index) =>
      cone(SNOW, 0.12, 0.4 + jitter(0.16, index), 5)
        .at(0, 2.08, 0.52)
        .turned(180),
    ),
  );
}

/** It has picked up a few things on the way down. */
export function snowball(time: number): Part {
  const repeats = 3;
  const litter = around(repeats, () => [
    lump('#6c86c0', 0.2, 1, 10).at(0, 0.4, 0.82),
    lump('#dcebff', 0.36, 2, 14).at(0.55, -0.2, 0.42),
    rod(PAINT.darkWood, 0.06, [0, -0.4, 0.7], [0.1, -0.6, 1.05]),
  ]);
  return group(group(lump(SNOW, 0.98, 4, 60), litter).turned(0, 0, 90))
    .turned((time * 360) / repeats)
    .at(0, 0.98, 0);
}

export function pendulum(): Part {
  return group(
    stripedBoard(1.84, 0.72).scaled(1, 1, 2).turned(-12),
    bothSides((side) => [
      block(PAINT.iron, 0.16, 0.84, 0.52)
        .at(side * 0.9, 0, 0)
        .turned(-12),
      rod(PAINT.iron, 0.045, [side * 0.85, 0.4, 0], [0, 1.1, 0]),
    ]),
    hoop(PAINT.gold, 0.13, 0.05).at(0, 1.15, 0),
  ).at(0, 1.8, 0);
}

export function snowman(): Part {
  return group(
    ball(SNOW, 0.45).at(0, 0.35, 0),
    ball(SNOW, 0.32).at(0, 0.95, 0),
    band(PAINT.teal, 0.27, 0.07).at(0, 0.72, 0),
    cone(PAINT.orange, 0.06, 0.3).at(0, 1, 0.42).turned(90),
    bothSides((side) => [
      ball(PAINT.ink, 0.04).at(side * 0.11, 1.1, 0.27),
      rod(PAINT.darkWood, 0.035, [side * 0.35, 0.55, 0], [side * 0.75, 0.9, 0]),
    ]),
    taper(PAINT.iron, 0.2, 0.15, 0.24).at(0, 1.33, -0.05),
  );
}

export function iceCrystals(size: number): Part {
  const bed = [ball(SNOW, 0.46, 0.2, 0.4), ball(SNOW, 0.26, 0.14, 0.22).at(0.36, 0, 0.2)];
  return group(crystals(['#a488fa', '#7f6ce8', '#e2d6ff'], bed).scaled(size * 0.9));
}

/** One of the islands' snowy trees, `height` metres tall. */
export function tree(kind: keyof typeof FROST_TREES, height: number): Part {
  return group(FROST_TREES[kind]().scaled(height / TREE_HEIGHT));
}

export function igloo(): Part {
  return group(
    dome(SNOW, 1.5, 1.4),
    [0.4, 0.8, 1.15].map((y) =>
      band('#bcd6f5', 1.5 * Math.sqrt(1 - (y / 1.4) ** 2), 0.035).at(0, y, 0),
    ),
    cylinder(SNOW, 0.7, 1).at(0, 0.1, 1.4).turned(90),
    cylinder(PAINT.lamplight, 0.48, 1.04).at(0, 0.1, 1.4).turned(90),
  ).turned(0, -15);
}

export function penguinFloe(): Part {
  const penguin = (): Part =>
    group(
      ball(PAINT.navy, 0.42, 0.65, 0.4).at(0, 0.6, 0),
      ball(PAINT.white, 0.3, 0.46, 0.2).at(0, 0.55, 0.26),
      cone(PAINT.orange, 0.1, 0.3).at(0, 1.02, 0.42).turned(90),
      bothSides((side) =>
        ball(PAINT.navy, 0.1, 0.36, 0.18)
          .at(side * 0.46, 0.6, 0)
          .turned(0, 0, side * 25),
      ),
    );
  return group(
    taper('#9fd8f7', 2.2, 2.1, 0.4, 7).at(0, 0.2, 0),
    taper(SNOW, 2.12, 2, 0.14, 7).at(0, 0.46, 0),
    penguin().at(-0.7, 0.5, 0).turned(0, 25),
    penguin().scaled(0.7).at(0.6, 0.5, 0.6).turned(0, -20),
  );
}
