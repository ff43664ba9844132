import { PAINT, TINTS } from '../../kit/palette';
import { bothSides, group, type Part, type Pieces } from '../../kit/part';
import { box } from '../../kit/shapes';
import { bush } from '../nature/undergrowth';
import { barrel, logPile } from '../props/goods';
import type { Building } from './building';
import { wallLantern } from './parts/lamps';
import { chimney, eachWall, stoneBox } from './parts/masonry';
import { archedDoor, casement, flowerBox, porthole } from './parts/openings';
import { gableEnd, gableRoof } from './parts/roofs';
import { halfTimbered, PLASTER } from './parts/timber';

const WALLS = { width: 1.5, depth: 1.2, plinth: 0.28, eave: 1.02 };
const RISE = 0.68;
const TILING = { tints: TINTS.redTile, trim: PAINT.darkWood };

function cottageWindow(x: number): Part {
  return group(casement(PAINT.teal), flowerBox().at(0, -0.2, 0.07)).at(x, 0.62, 0);
}

function porch(): Part {
  const [width, depth, rise] = [0.74, 0.3, 0.38];
  return group(
    stoneBox(width, WALLS.eave, depth),
    group(
      archedDoor(0.36, 0.66, PAINT.teal),
      wallLantern().at(0.32, 0.72, 0),
      gableEnd(PLASTER, width, rise).at(0, WALLS.eave, 0),
      box(PAINT.darkWood, width + 0.04, 0.07, 0.07).at(0, WALLS.eave, 0),
      box(PAINT.stone, 0.5, 0.06, 0.18).at(0, 0.03, 0.08),
    ).at(0, 0, depth / 2),
    gableRoof({ ...TILING, length: 0.8, run: width / 2 + 0.08, rise: rise + 0.06 })
      .at(0, WALLS.eave - 0.03, -0.17)
      .turned(0, 90),
  );
}

function dormer(): Part {
  return group(
    box(PLASTER, 0.4, 0.36, 0.4).at(0, 0.1, -0.2),
    gableEnd(PLASTER, 0.4, 0.18).at(0, 0.27, 0),
    porthole().at(0, 0.19, 0),
    gableRoof({ ...TILING, length: 0.5, run: 0.26, rise: 0.22 })
      .at(0, 0.24, -0.19)
      .turned(0, 90),
  );
}

function frontage(wall: number): Pieces {
  if (wall === 0) return [porch().at(-0.24, 0, 0.05), cottageWindow(0.44)];
  if (wall === 2) {
    return [
      bothSides((side) => cottageWindow(side * 0.36)),
      dormer().at(0.25, WALLS.eave + 0.14, -0.04),
      logPile(2, 0.5).scaled(0.8).at(0, 0, 0.2).turned(0, 90),
    ];
  }
  return [
    cottageWindow(0),
    gableEnd(PLASTER, WALLS.depth, RISE - 0.1).at(0, WALLS.eave, 0),
    porthole().at(0, WALLS.eave + 0.2, 0),
    bush(wall).at(0.5, 0, 0.08),
  ];
}

export const HOUSE: Building = {
  low: { squashed: 0.42 },
  hasLamps: true,
  body() {
    const { width, depth, plinth, eave } = WALLS;
    return group(
      stoneBox(width + 0.06, plinth, depth + 0.06),
      halfTimbered(width, eave - plinth, depth).at(0, plinth, 0),
      eachWall(width, depth, (_, wall) => frontage(wall)),
      gableRoof({ ...TILING, length: width + 0.18, run: depth / 2 + 0.12, rise: RISE }).at(
        0,
        eave - 0.04,
        0,
      ),
      chimney(0.62).at(0.42, eave + 0.3, -0.2),
      barrel().at(0.68, 0, 0.8),
    );
  },
};
