import { glowing, PAINT } from '../../kit/palette';
import { around, bothSides, group, times, type Part } from '../../kit/part';
import { band, between, box, cylinder, slab, symmetric } from '../../kit/shapes';
import type { Building } from './building';
import { frameByFrame } from './parts/frameByFrame';
import { block } from './parts/masonry';

const SIDE = 0.84;
const LID = 0.72;
const HINGE = { y: 0.15, z: LID / 2 };
const COILS = 5;
/** Degrees that the lid is raised in each frame: it flies up at once, quivers and falls back. */
const LIFT = [0, 62, 78, 54, 68, 58, 32, 8];

/** Lies flat and points along +z. */
function arrow(): Part {
  const outline = symmetric(0, 0.31, 0.29, -0.01, 0.11, -0.01, 0.11, -0.29, 0, -0.29);
  return group(slab(glowing('#ffe45c'), outline, 0.03).turned(90));
}

function spring(length: number): Part {
  return group(
    times(COILS, (coil) =>
      band(PAINT.steel, 0.13, 0.028)
        .at(0, ((coil + 0.5) / COILS - 0.5) * length, 0)
        .turned(0, 0, coil % 2 ? 13 : -13),
    ),
  );
}

/** Hinged at the front, so that it flings the way its arrow points. */
function lid(degrees: number): Part {
  const angle = (degrees * Math.PI) / 180;
  const arm = 0.5;
  const leaf = group(
    box(PAINT.steel, LID, 0.05, LID),
    box(PAINT.navy, LID - 0.05, 0.05, LID - 0.05).at(0, 0.012, 0),
    box(PAINT.wood, LID - 0.1, 0.04, LID - 0.1).at(0, -0.02, 0),
    arrow().at(0, 0.04, 0),
  );
  return group(
    group(leaf.at(0, 0, -LID / 2))
      .at(0, HINGE.y, HINGE.z)
      .turned(degrees),
    degrees > 0 &&
      between(
        [0, 0.05, -0.16],
        [0, HINGE.y + Math.sin(angle) * arm - 0.05, HINGE.z - Math.cos(angle) * arm],
        spring,
      ),
  );
}

function pit(): Part {
  return group(
    box(PAINT.darkLeather, SIDE - 0.04, 0.04, SIDE - 0.04).at(0, 0.02, 0),
    band(PAINT.iron, 0.15, 0.03).at(0, 0.05, -0.16),
    around(4, () => [
      bothSides((half) =>
        block(half < 0 ? PAINT.wood : '#dca05a', SIDE / 2, 0.12, 0.08).at(
          (half * SIDE) / 4,
          0.06,
          SIDE / 2,
        ),
      ),
      box(PAINT.iron, 0.11, 0.14, 0.11).at(SIDE / 2 - 0.01, 0.07, SIDE / 2 - 0.01),
    ]),
    bothSides((side) =>
      cylinder(PAINT.gold, 0.05, 0.16)
        .at(side * 0.22, HINGE.y, HINGE.z + 0.04)
        .turned(0, 0, 90),
    ),
  );
}

export const SPRING_PLATE: Building = { body: pit, ...frameByFrame(LIFT, lid) };

/** Part of the way up, to show both the arrow and the spring. */
export function sprungPlate(): Part {
  return group(pit(), lid(42));
}
