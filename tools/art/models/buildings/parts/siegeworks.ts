import { PAINT, tintOf, type Paint } from '../../../kit/palette';
import { around, bothSides, group, row, type Part } from '../../../kit/part';
import { ball, box, cylinder, hoop } from '../../../kit/shapes';
import { block, eachWall, SANDSTONE, stoneBox } from './masonry';
import { deck } from './timber';

/** What a siege engine is made of, which is how a player tells an upgraded one. */
export interface Make {
  readonly frame: string;
  readonly arm: Paint;
  readonly fittings: Paint;
  /** The platform that it stands on, whose top is at `EMPLACEMENT_HEIGHT`. */
  readonly emplacement: (width: number, depth: number) => Part;
}

export const EMPLACEMENT_HEIGHT = 0.2;
/** Pale, so that a wooden engine stands out against them. */
const BLEACHED_PLANKS = ['#f3d7a0', '#e9c88e', '#f8e2b2'];

function timberEmplacement(width: number, depth: number): Part {
  return group(
    box(PAINT.darkLeather, width - 0.1, 0.14, depth - 0.1).at(0, 0.07, 0),
    row(2, depth, () =>
      deck(depth / 2, width, BLEACHED_PLANKS).at(0, EMPLACEMENT_HEIGHT, 0),
    ).turned(0, 90),
    eachWall(width, depth, (span) => [
      block(PAINT.leather, span, 0.12, 0.07).at(0, 0.11, 0),
      cylinder(PAINT.darkWood, 0.07, 0.26, 8).at(span / 2 - 0.02, 0.13, -0.02),
      cylinder(PAINT.cutWood, 0.055, 0.01, 8).at(span / 2 - 0.02, 0.26, -0.02),
    ]),
  );
}

function stoneEmplacement(width: number, depth: number): Part {
  const [columns, rows] = [Math.round(width / 0.3), Math.round(depth / 0.3)];
  return group(
    stoneBox(width + 0.06, EMPLACEMENT_HEIGHT - 0.04, depth + 0.06),
    row(columns, width, (column) =>
      row(rows, depth, (line) =>
        block(tintOf(SANDSTONE, column, line), depth / rows, 0.06, width / columns),
      ).turned(0, 90),
    ).at(0, EMPLACEMENT_HEIGHT - 0.03, 0),
    eachWall(width, depth, (span) => [
      box(PAINT.stone, 0.17, 0.32, 0.17).at(span / 2 - 0.03, 0.16, -0.03),
      ball(PAINT.gold, 0.055).at(span / 2 - 0.03, 0.35, -0.03),
    ]),
  );
}

export const TIMBER_MAKE: Make = {
  frame: '#b06a38',
  arm: PAINT.red,
  fittings: PAINT.iron,
  emplacement: timberEmplacement,
};

export const GILDED_MAKE: Make = {
  frame: '#3670d6',
  arm: PAINT.gold,
  fittings: PAINT.gold,
  emplacement: stoneEmplacement,
};

/** A spoked wheel on an axle that runs along x. */
export function wheel(radius: number, { fittings }: Make): Part {
  const level = group(
    hoop(fittings, radius, radius * 0.16).turned(90),
    around(6, () => box(PAINT.wood, radius * 0.22, radius * 0.22, radius).at(0, 0, radius / 2)),
    cylinder(fittings, radius * 0.28, radius * 0.5, 8),
  );
  return group(level.turned(0, 0, 90));
}

/** A drum of rope between two hand wheels, along x. */
export function windlass(width: number, make: Make): Part {
  return group(
    cylinder(PAINT.wood, 0.04, width).turned(0, 0, 90),
    row(4, 0.18, () => hoop(PAINT.cream, 0.05, 0.024).turned(0, 90)),
    bothSides((side) => wheel(0.13, make).at((side * width) / 2, 0, 0)),
  );
}
