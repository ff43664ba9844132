import { PAINT, TINTS } from '../../kit/palette';
import { bothSides, group, type Part } from '../../kit/part';
import { ball, box, cylinder, taper } from '../../kit/shapes';

/** Gripped at the origin and pointing up, with a face toward +z. */
export function maul(): Part {
  return group(
    cylinder(PAINT.darkLeather, 0.038, 0.92).at(0, 0.26, 0),
    ball(PAINT.iron, 0.055).at(0, -0.2, 0),
    group(
      box(TINTS.rock[0], 0.31, 0.31, 0.3),
      bothSides((end) => [
        taper(TINTS.rock[2], 0.22, 0.16, 0.11, 4)
          .at(0, 0, end * 0.2)
          .turned(end * 90),
        box(PAINT.darkLeather, 0.33, 0.33, 0.04).at(0, 0, end * 0.06),
      ]),
    ).at(0, 0.53, 0),
  );
}

/** A dressed block in two courses, centred. */
export function ashlar(): Part {
  return group(
    box(TINTS.stone[0], 0.56, 0.17, 0.3).at(0, 0.085, 0),
    bothSides((side) =>
      box(TINTS.stone[side + 2] ?? PAINT.stone, 0.275, 0.17, 0.3).at(side * 0.142, -0.09, 0),
    ),
  );
}
