import { glossy, PAINT, TINTS, tintOf } from '../../kit/palette';
import { bothSides, group, row, times, type Part } from '../../kit/part';
import { ball, band, cylinder, outlineOf, slab, symmetric } from '../../kit/shapes';
import { star } from '../props/emblems';
import { gem } from '../props/gem';
import { chest } from '../props/goods';
import { boot } from '../props/trinkets';
import { block } from './runnerClips';

// What risk pays. Each is about a metre across and centred on the origin, but for the signpost.

/** A golden bowl, heaped with gems. */
export function cache(): Part {
  return group(
    row(3, 0.95, (index) =>
      gem()
        .scaled(1.25)
        .at(0, 0.12, 0.12)
        .turned(0, index * 20, (1 - index) * 24),
    ),
    row(2, 0.62, (index) =>
      gem()
        .scaled(1.4)
        .at(0, 0.36, -0.12)
        .turned(0, 10, (0.5 - index) * 24),
    ),
    ball(PAINT.gold, 0.56, 0.3, 0.42).at(0, -0.2, 0),
    band(glossy('#ffe680'), 0.52, 0.06).scaled(1.08, 1, 0.85).at(0, -0.06, 0),
  );
}

export function hoard(): Part {
  return group(
    chest().scaled(2.3).at(0, -0.45, 0),
    bothSides((side) =>
      gem()
        .scaled(1.1)
        .at(side * 0.52, -0.3, 0.42)
        .turned(0, 0, -side * 22),
    ),
    gem().scaled(1.3).at(0, 0.52, 0),
  );
}

export function multiplierStar(): Part {
  return group(
    star(glossy(PAINT.orange), 5, 0.58).scaled(1.3, 1.3, 1.5),
    star(glossy(PAINT.yellow), 5, 0.58).scaled(0.85).at(0, 0, 0.08),
  );
}

export function cleaver(): Part {
  const blade = outlineOf(
    0.05,
    0.14,
    0.3,
    0.02,
    0.42,
    -0.12,
    0.54,
    0.24,
    0.42,
    0.6,
    0.3,
    0.46,
    0.05,
    0.36,
  );
  return group(
    cylinder(PAINT.darkRed, 0.06, 1.15),
    bothSides((side) => slab(PAINT.steel, blade, 0.09).turned(0, side > 0 ? 0 : 180)),
    ball(PAINT.gold, 0.12, 0.17, 0.12).at(0, 0.25, 0),
    ball(PAINT.gold, 0.09).at(0, -0.58, 0),
  ).turned(0, 0, -22);
}

export function springBoots(): Part {
  return group(
    boot().scaled(0.85).at(-0.1, -0.12, 0),
    times(3, (coil) =>
      band(glossy('#62dd52'), 0.22, 0.055)
        .at(0.02, -0.24 - coil * 0.14, 0)
        .turned(0, 0, coil % 2 ? 9 : -9),
    ),
  );
}

/** A board that points to the right, with room for a picture. */
export function signBoard(face: string, rim: string, side: -1 | 1): Part {
  const outline = outlineOf(-1.1, -0.95, 0.75, -0.95, 1.45, 0, 0.75, 0.95, -1.1, 0.95);
  const board = group(slab(rim, outline, 0.16), slab(face, outline, 0.2).scaled(0.87, 0.84, 1));
  return group(board.turned(0, side > 0 ? 0 : 180)).turned(-30);
}

export function signPost(): Part {
  return group(
    row(3, 1.1, (index) => block(tintOf(TINTS.rock, index), 0.4, 0.4, 0.7).at(0, 0.2, 0)),
    block(PAINT.darkWood, 0.34, 4, 0.34).at(0, 2, 0),
    slab(PAINT.gold, symmetric(0, 0.55, 0.3, 0, 0, -0.1), 0.3).at(0, 4.05, 0),
  );
}
