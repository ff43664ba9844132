import { variants } from '../../kit/cameras';
import { jitter } from '../../kit/maths';
import { PAINT, tintOf } from '../../kit/palette';
import { around, bothSides, group, holdout, type Part, type Pieces } from '../../kit/part';
import { ball, band, box, cone } from '../../kit/shapes';
import type { Building } from './building';
import { block, FOOTING, merlon, stoneBox } from './parts/masonry';
import { paling } from './parts/timber';

/** For each quarter turn of an arm from +z, the bit that joins it: +y, +x, -y, -x on the grid. */
const ARM_BITS = [2, 1, 8, 4];
const JOINS = variants(16);
export const RUN_ALONG_X = 1 | 4;
const RUN_ALONG_Y = 2 | 8;
const STONE = { thickness: 0.4, height: 0.6 };

/** Makes an arm, pointing along +z, toward each joined neighbour. */
function arms(joins: number, make: (quarter: number) => Pieces): Part {
  return around(4, (quarter) => (joins & (ARM_BITS[quarter] ?? 0)) !== 0 && make(quarter));
}

function palisadeArm(quarter: number): Pieces {
  return [
    [0.21, 0.405].map((z, index) =>
      paling(0.1, 0.74 + jitter(0.05, index, quarter), index + 2 * quarter).at(0, 0, z),
    ),
    bothSides((side) => [
      box(PAINT.wood, 0.05, 0.09, 0.42).at(side * 0.105, 0.32, 0.3),
      ball(PAINT.iron, 0.022).at(side * 0.13, 0.32, 0.4),
    ]),
  ];
}

export const PALISADE: Building = {
  low: { squashed: 0.5 },
  views: JOINS,
  body: (joins) =>
    group(
      paling(0.135, 0.9, 9),
      [0.29, 0.35].map((y) => band(PAINT.straw, 0.138, 0.026).at(0, y, 0)),
      arms(joins, palisadeArm),
      // A lone post would not look as if it barred the cell.
      joins === 0 && around(6, (index) => paling(0.1, 0.66, index).at(0, 0, 0.23)),
    ),
};

function rampart(): Part {
  const { thickness, height } = STONE;
  return group(
    stoneBox(thickness, height, 0.51),
    [-0.125, 0.125].map((z, index) =>
      block(tintOf(FOOTING, index), thickness + 0.07, 0.07, 0.255).at(0, height, z),
    ),
    bothSides((side) =>
      merlon(side + 1, 0.24)
        .at(side * 0.165, height + 0.11, 0)
        .turned(0, 90),
    ),
  ).at(0, 0, 0.25);
}

function pier(): Part {
  const [side, height] = [0.5, 0.8];
  return group(
    stoneBox(side, height, side),
    box(PAINT.darkStone, side + 0.07, 0.07, side + 0.07).at(0, height, 0),
    cone(PAINT.blue, 0.34, 0.26, 4).at(0, height + 0.165, 0),
    ball(PAINT.gold, 0.055).at(0, height + 0.3, 0),
  );
}

export const STONE_WALL: Building = {
  low: { squashed: 0.5 },
  views: JOINS,
  body: (joins) =>
    group(
      joins !== RUN_ALONG_X && joins !== RUN_ALONG_Y && pier(),
      arms(joins, (quarter) => [
        rampart(),
        // The start of a far neighbour, so that no outline is drawn across the joint.
        quarter >= 2 &&
          holdout(box(PAINT.stone, STONE.thickness, STONE.height + 0.06, 0.2)).at(
            0,
            STONE.height / 2,
            0.6,
          ),
      ]),
    ),
};
