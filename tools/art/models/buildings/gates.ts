import { smoothstep } from '../../../../src/systems/core/numbers';
import { PAINT, TINTS } from '../../kit/palette';
import { around, bothSides, group, row, type Part, type Side } from '../../kit/part';
import { ball, box, cone, hoop } from '../../kit/shapes';
import type { Building } from './building';
import { crest } from './parts/heraldry';
import { brazier, lantern } from './parts/lamps';
import { block, merlon, stoneBox } from './parts/masonry';
import { gableRoof } from './parts/roofs';
import { boards, post } from './parts/timber';

/** From the middle of the passage to each hinge. */
const HALF_OPENING = 0.3;
const WIDEST_SWING = 86;

/** Hinged at the origin, on the given side of the passage. */
function leaf(side: Side, isIronclad: boolean): Part {
  const height = 0.76;
  const metal = isIronclad ? PAINT.gold : PAINT.iron;
  const panel = group(
    boards(HALF_OPENING - 0.01, height, isIronclad ? TINTS.blueTile : TINTS.plank),
    [0.16, 0.6].map((y) => box(metal, HALF_OPENING - 0.02, 0.06, 0.08).at(0, y, 0)),
    row(2, HALF_OPENING, () =>
      cone(isIronclad ? metal : PAINT.cutWood, 0.06, 0.1, 4).at(0, height + 0.04, 0),
    ),
    bothSides((face) => hoop(PAINT.gold, 0.035, 0.013).at(-side * 0.07, 0.38, face * 0.04)),
  );
  return group(panel.at((-side * HALF_OPENING) / 2, 0.02, 0));
}

function timberFrame(): Part {
  const lintel = 1.12;
  return group(
    bothSides((side) =>
      group(
        post(0.2, 1.26).at(0, 0.63, 0),
        cone(PAINT.cutWood, 0.15, 0.18, 4).at(0, 1.35, 0),
        [0.32, lintel - 0.14].map((y) => box(PAINT.iron, 0.22, 0.06, 0.22).at(0, y, 0)),
        lantern().at(0, 0.8, side * 0.19),
        box(PAINT.iron, 0.025, 0.025, 0.14).at(0, 0.93, side * 0.15),
      ).at(side * 0.4, 0, 0),
    ),
    block(PAINT.wood, 1, 0.13, 0.14).at(0, lintel - 0.03, 0),
    gableRoof({ length: 0.56, run: 0.16, rise: 0.13, tints: TINTS.blueTile, trim: PAINT.wood }).at(
      0,
      lintel + 0.05,
      0,
    ),
    around(2, () =>
      crest()
        .scaled(0.8)
        .at(0, lintel - 0.08, 0.1),
    ),
  );
}

function stoneFrame(): Part {
  const [depth, clearance, top] = [0.36, 0.98, 1.26];
  return group(
    bothSides((side) => [
      stoneBox(0.21, clearance, depth + 0.06).at(side * 0.395, 0, 0),
      merlon(side + 2, 0.3)
        .at(side * 0.42, top + 0.12, 0)
        .turned(0, 90),
      brazier()
        .scaled(0.8)
        .at(side * 0.24, top + 0.03, 0),
    ]),
    stoneBox(1, top - clearance, depth).at(0, clearance, 0),
    box(PAINT.darkStone, 1, 0.06, depth + 0.08).at(0, top, 0),
    around(2, () => [
      box(PAINT.gold, 1, 0.04, 0.04).at(0, clearance, depth / 2 + 0.02),
      crest().at(0, clearance + 0.14, depth / 2 + 0.05),
      bothSides((side) => ball(PAINT.gold, 0.035).at(side * 0.395, clearance + 0.14, depth / 2)),
    ]),
  );
}

function gate(frame: () => Part, isIronclad: boolean): Building {
  const doors = (openness: number): Part =>
    bothSides((side) =>
      leaf(side, isIronclad)
        .at(side * HALF_OPENING, 0, 0)
        .turned(0, side * WIDEST_SWING * smoothstep(openness)),
    );
  return {
    body: frame,
    hasLamps: true,
    low: { squashed: 0.5 },
    motion: { frames: 1, parts: () => doors(0) },
    fire: { frames: 6, parts: doors },
  };
}

export const TIMBER_GATE = gate(timberFrame, false);
export const STONE_GATE = gate(stoneFrame, true);
