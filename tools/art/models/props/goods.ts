import { jitter } from '../../kit/maths';
import { PAINT, TINTS, tintOf, type Paint } from '../../kit/palette';
import { around, bothSides, group, row, times, type Part } from '../../kit/part';
import { ball, band, beam, box, cylinder, hoop, lathe, outlineOf, taper } from '../../kit/shapes';

const SACKCLOTH = '#f0d9a8';
const LOG_RADIUS = 0.105;

/** Lies along z, centred. */
function log(length: number, seed: number): Part {
  return group(
    cylinder(tintOf(TINTS.bark, seed), LOG_RADIUS, length, 9).turned(90),
    cylinder(PAINT.cutWood, LOG_RADIUS * 0.8, length + 0.012, 9).turned(90),
    bothSides((end) =>
      hoop(PAINT.wood, LOG_RADIUS * 0.38, 0.008).at(0, 0, end * (length / 2 + 0.004)),
    ),
  );
}

/** Lays rows on each other, each with one piece fewer than the row below. */
function pyramid(
  base: number,
  [width, height]: readonly [width: number, height: number],
  make: (seed: number) => Part,
): Part {
  return group(
    times(base, (tier) =>
      row(base - tier, (base - tier) * width, (index) => make(tier * base + index)).at(
        0,
        (tier + 0.5) * height,
        0,
      ),
    ),
  );
}

export function logPile(base = 2, length = 0.42): Part {
  return pyramid(base, [LOG_RADIUS * 2, LOG_RADIUS * 1.75], (seed) =>
    log(length, seed).at(0, 0.012, jitter(0.025, seed)),
  );
}

export function stonePile(): Part {
  return pyramid(2, [0.21, 0.16], (seed) =>
    box(tintOf(TINTS.rock, seed), 0.19, 0.16, 0.27).turned(0, jitter(12, seed)),
  );
}

export function crate(): Part {
  const side = 0.38;
  const edge = side / 2 - 0.02;
  const slatted = group(
    row(3, side - 0.04, (plank) =>
      box(tintOf(TINTS.plank, plank), 0.115, side - 0.03, side - 0.04),
    ),
    around(4, () => [
      box(PAINT.darkWood, 0.06, side, 0.06).at(edge - 0.005, 0, edge - 0.005),
      beam(PAINT.cutWood, 0.05, [-0.14, -0.14, edge - 0.01], [0.14, 0.14, edge - 0.01]),
      bothSides((end) => [
        box(PAINT.darkWood, side - 0.02, 0.06, 0.05).at(0, end * (edge - 0.01), edge),
        box(PAINT.steel, 0.08, 0.08, 0.08).at(edge - 0.005, end * (edge - 0.01), edge - 0.005),
      ]),
    ]),
  );
  return group(slatted.at(0, side / 2, 0));
}

export function chest(): Part {
  const [width, height, radius] = [0.46, 0.21, 0.155];
  const section = (paint: Paint, span: number, proud: number): Part =>
    group(
      box(paint, span, height, 2 * (radius + proud)).at(0, height / 2, 0),
      cylinder(paint, radius + proud, span, 10)
        .at(0, height, 0)
        .turned(0, 0, 90),
    );
  return group(
    section(PAINT.darkRed, width, 0),
    bothSides((side) => section(PAINT.gold, 0.06, 0.018).at(side * 0.17, 0, 0)),
    [0.025, height].map((y) =>
      box(PAINT.gold, width + 0.025, 0.045, 2 * radius + 0.03).at(0, y, 0),
    ),
    box(PAINT.gold, 0.12, 0.14, 0.04).at(0, height - 0.01, radius + 0.02),
    ball(PAINT.gem, 0.036, 0.044, 0.025).at(0, height - 0.01, radius + 0.04),
  );
}

export function barrel(): Part {
  return group(
    lathe(PAINT.wood, outlineOf(0.105, 0, 0.135, 0.1, 0.135, 0.22, 0.105, 0.32), 10),
    cylinder(PAINT.cutWood, 0.1, 0.02, 10).at(0, 0.3, 0),
    [0.075, 0.245].map((y) => band(PAINT.iron, 0.127, 0.014).at(0, y, 0)),
  );
}

export function sack(): Part {
  return group(
    ball(SACKCLOTH, 0.12, 0.135, 0.105).at(0, 0.115, 0),
    band(PAINT.leather, 0.04, 0.014).at(0, 0.245, 0),
    taper(SACKCLOTH, 0.03, 0.065, 0.07, 7).at(0, 0.28, 0),
  );
}
