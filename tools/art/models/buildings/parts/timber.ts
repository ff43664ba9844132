import { jitter } from '../../../kit/maths';
import { PAINT, TINTS, tintOf, type Tints } from '../../../kit/palette';
import { bothSides, group, row, type Part } from '../../../kit/part';
import { beam, box, cone, cylinder } from '../../../kit/shapes';
import { breakable } from './damage';
import { block, eachWall } from './masonry';

export const PLASTER = '#fff3d8';
const WATTLE = '#6b4a44';
const PLANK_WIDTH = 0.15;

/** Upright boards standing on y = 0 and facing +z. */
export function boards(span: number, height: number, tints: Tints = TINTS.plank): Part {
  const count = Math.round(span / PLANK_WIDTH);
  return row(count, span, (board) =>
    block(tintOf(tints, board), span / count, height, 0.05).at(0, height / 2, jitter(0.006, board)),
  );
}

/** A floor of planks that run along z, with its top at y = 0. */
export function deck(width: number, depth: number, tints?: Tints): Part {
  return group(
    boards(width, depth, tints)
      .at(0, -0.025, -depth / 2)
      .turned(90),
  );
}

/** A storey of plaster panels in a dark frame. */
export function halfTimbered(width: number, height: number, depth: number): Part {
  return group(
    box(WATTLE, width - 0.06, height, depth - 0.06).at(0, height / 2, 0),
    eachWall(width, depth, (span) => [
      [0.25, 0.75].map((level) =>
        row(6, span, () =>
          breakable(PLASTER, (paint) => box(paint, span / 6 + 0.04, height / 2 + 0.036, 0.04)),
        ).at(0, level * height, -0.02),
      ),
      [0.03, height - 0.03].map((y) => box(PAINT.darkWood, span + 0.04, 0.08, 0.07).at(0, y, 0)),
      box(PAINT.darkWood, 0.1, height, 0.1).at(span / 2 - 0.02, height / 2, -0.02),
      bothSides((side) =>
        beam(
          PAINT.darkWood,
          0.05,
          [side * (span / 2 - 0.03), height - 0.24, 0],
          [side * (span / 2 - 0.22), height - 0.03, 0],
        ),
      ),
    ]),
  );
}

/** A sharpened log set upright in the ground. A battering snaps off its top. */
export function paling(radius: number, height: number, seed: number): Part {
  const bark = tintOf(TINTS.bark, seed);
  const point = radius * 1.9;
  const half = (height - point) / 2;
  return group(
    cylinder(bark, radius, half, 8).at(0, half / 2, 0),
    cone(PAINT.cutWood, radius * 0.8, 0.12, 3).at(0, half + 0.06, 0),
    breakable(bark, (paint) =>
      group(
        cylinder(paint, radius, half, 8),
        cone(PAINT.cutWood, radius, point, 8).at(0, (half + point) / 2, 0),
      ),
    ).at(0, half * 1.5, 0),
  );
}

/** A square post whose facing can be broken off without bringing down what it holds up. */
export function post(side: number, height: number): Part {
  const lengths = Math.round(height / 0.28);
  return group(
    box(WATTLE, side * 0.5, height, side * 0.5),
    row(lengths, height, (length) =>
      block(tintOf(TINTS.bark, length), height / lengths + 0.02, side, side),
    ).turned(0, 0, 90),
  );
}

/** Centred, and facing +z. */
export function ladder(height: number): Part {
  const rungs = Math.round(height / 0.17);
  return group(
    bothSides((side) => box(PAINT.cutWood, 0.04, height, 0.04).at(side * 0.11, 0, 0)),
    row(rungs, height, () => block(PAINT.cutWood, 0.035, 0.22, 0.03)).turned(0, 0, 90),
  );
}
