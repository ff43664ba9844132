import { jitter, TURN, wave } from '../../kit/maths';
import { glossy, glowing, PAINT, tintOf } from '../../kit/palette';
import { around, bothSides, group, row, times, type Part } from '../../kit/part';
import { ball, band, cone, cylinder, dome, hull, lump, rod, taper } from '../../kit/shapes';
import { star } from '../props/emblems';
import { BASALT } from './canyon';
import { redTipped, STRIPES } from './hazardParts';
import { block } from './runnerClips';

// Hazards that move. Each carries the sign of its answer: red tips, or stripes.

function eyes(reach: number, size: number): Part {
  return bothSides((side) => [
    ball(PAINT.white, size).at(side * reach, 0, 0),
    ball(PAINT.ink, size * 0.55).at(side * reach, 0.01, size * 0.65),
  ]);
}

export function hedgehog(time: number): Part {
  const quill = (index: number, tilt: number): Part =>
    group(redTipped('#7a4a38', 0.12, 0.55 + jitter(0.06, index, tilt)).at(0, 0.36, 0)).turned(tilt);
  return group(
    ball('#8d5535', 0.62, 0.42, 0.58).at(0, 0.4, -0.05),
    group(
      quill(0, 0),
      around(7, (index) => quill(index, 32)),
      around(9, (index) => index > 1 && index < 8 && quill(index, 66)),
    )
      .scaled(1.15, 0.85, 1)
      .at(0, 0.35, -0.12),
    ball('#f7d596', 0.34, 0.27, 0.32).at(0, 0.32, 0.44),
    ball(PAINT.ink, 0.09).at(0, 0.3, 0.77),
    eyes(0.15, 0.085).at(0, 0.46, 0.62),
    bothSides((side) =>
      ball(PAINT.blush, 0.13, 0.08, 0.16).at(side * 0.36, 0.07, 0.36 + side * 0.14 * wave(time)),
    ),
  ).turned(0, 0, 4 * wave(time));
}

/** Seen from the side, so that its stripes show. */
export function hornet(time: number): Part {
  const girths = [0.24, 0.35, 0.4, 0.38, 0.3];
  return group(
    girths.map((girth, ring) =>
      ball(STRIPES[ring % 2 ? 1 : 0], 0.22, girth, girth).at(-0.62 + ring * 0.21, 0, 0),
    ),
    cone(PAINT.cream, 0.09, 0.3).at(-0.88, 0, 0).turned(0, 0, 90),
    ball(STRIPES[0], 0.33).at(0.58, 0.04, 0.1),
    eyes(0.14, 0.12).at(0.6, 0.12, 0.34),
    bothSides((side) => [
      rod(PAINT.ink, 0.025, [0.6 + side * 0.1, 0.3, 0.1], [0.62 + side * 0.22, 0.58, 0.16]),
      group(ball(glossy('#e4f6ff'), 0.2, 0.44, 0.04).at(0, 0.42, 0))
        .at(0, 0.25, -0.1)
        .turned(0, 0, side * (30 + 20 * wave(time, 0.25))),
    ]),
  ).at(0, 1.75, 0);
}

export function mineCart(): Part {
  const tub = [-1, 1].flatMap((x) =>
    [-1, 1].flatMap((z) => [
      [x * 0.66, 0.4, z * 0.45] as const,
      [x * 0.86, 1.55, z * 0.6] as const,
    ]),
  );
  return group(
    hull('#5f86b8', tub),
    block(PAINT.iron, 1.86, 0.16, 1.32).at(0, 1.56, 0),
    bothSides((side) => [
      cylinder(PAINT.iron, 0.34, 0.16, 10)
        .at(side * 0.72, 0.34, 0.35)
        .turned(0, 0, 90),
      block(PAINT.iron, 0.12, 1.1, 0.08)
        .at(side * 0.5, 0.98, 0.55)
        .turned(7),
    ]),
    cylinder(PAINT.lamplight, 0.2, 0.14).at(0, 1.05, 0.58).turned(90),
    row(3, 1.6, (index) => lump(tintOf(BASALT, index), 0.42, index).at(0, 1.8, 0.05)),
    row(2, 1, (index) => lump(tintOf(BASALT, index, 1), 0.38, index + 4).at(0, 2.2, -0.1)),
    row(3, 1.3, (index) => lump(PAINT.gold, 0.14, index).at(0, 2.05 + (index % 2) * 0.3, 0.35)),
  );
}

/** At the top of its bounce. */
export function keg(time: number): Part {
  const girths = [0.38, 0.46, 0.5, 0.5, 0.46, 0.38];
  const staves = girths
    .slice(1)
    .map((top, ring) =>
      taper(STRIPES[ring % 2 ? 1 : 0], girths[ring] ?? 0, top, 0.32).at(0, (ring - 2) * 0.32, 0),
    );
  return group(
    group(
      staves,
      bothSides((end) => band(PAINT.iron, 0.39, 0.05).at(0, end * 0.78, 0)),
    ).turned(0, 0, 90),
  )
    .turned(0, 0, 9 * wave(time))
    .at(0, 1.85, 0);
}

export function icicles(): Part {
  return group(
    row(4, 1.7, (index) => lump('#bfeaff', 0.28, index, 10).scaled(1, 0.6, 1).at(0, 0.08, 0.1)),
    row(3, 1.6, (index) =>
      redTipped(glossy('#7fd0fa'), 0.25, 1.15 - 0.2 * (index % 2)).turned(-6, 0, (1 - index) * 17),
    ),
  );
}

/** On its belly, in a spiked helmet. */
export function penguin(time: number): Part {
  return group(
    ball(PAINT.navy, 0.46, 0.34, 0.72).at(0, 0.34, -0.35),
    ball(PAINT.navy, 0.38).at(0, 0.48, 0.3),
    ball(PAINT.white, 0.31, 0.27, 0.25).at(0, 0.42, 0.47),
    eyes(0.14, 0.085).at(0, 0.53, 0.64),
    cone(PAINT.orange, 0.11, 0.3).at(0, 0.38, 0.82).turned(90),
    dome(PAINT.iron, 0.36, 0.25).at(0, 0.64, 0.24),
    row(3, 0.66, (index) =>
      cone(PAINT.red, 0.11, 0.42, 6)
        .at(0, 1.02 - 0.08 * Math.abs(index - 1), 0.24)
        .turned(0, 0, (1 - index) * 28),
    ),
    bothSides((side) => [
      ball(PAINT.navy, 0.34, 0.06, 0.17)
        .at(side * 0.62, 0.36, 0)
        .turned(0, side * 20, side * 18 * wave(time, 0.25)),
      ball(PAINT.orange, 0.13, 0.16, 0.06).at(side * 0.2, 0.56, -1),
    ]),
  );
}

/** Burst on the road, with its red flames for tips. */
export function firepot(time: number): Part {
  return group(
    cylinder(glowing('#ffb03a'), 0.8, 0.05).scaled(1, 1, 0.55),
    row(5, 1.6, (index) =>
      redTipped(glowing('#ffd24a'), 0.2, 0.85 + 0.16 * wave(time, index * 0.37)).at(0, 0, -0.1),
    ),
    ball('#c9603a', 0.36, 0.32, 0.36).at(0, 0.28, 0.22),
    band(PAINT.ink, 0.35, 0.035).at(0, 0.3, 0.22),
    taper('#c9603a', 0.15, 0.21, 0.14).at(0, 0.63, 0.22),
  );
}

/** Green like the zombies, which are also struck. */
export function bomb(time: number): Part {
  const swell = 1.18 + 0.03 * wave(time);
  return group(
    ball(glossy('#3a2f58'), 0.72),
    star(PAINT.ghostlight, 5).scaled(0.95).at(0, 0.26, 0.66).turned(-22),
    cylinder(PAINT.gold, 0.2, 0.2).at(0, 0.74, -0.1),
    rod(PAINT.straw, 0.05, [0, 0.8, -0.1], [0.2, 1.15, -0.1]),
    times(2, (spark) =>
      star(glowing(spark ? '#fff6b8' : '#ff9330'), 6, 0.4)
        .scaled(0.6 - spark * 0.25)
        .at(0.24, 1.25, spark * 0.05)
        .turned(-30, 0, time * TURN * 10),
    ),
  )
    .scaled(swell)
    .at(0, 0.88, 0);
}
