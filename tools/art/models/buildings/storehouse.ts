import { PAINT, TINTS } from '../../kit/palette';
import { bothSides, group, row, type Part, type Pieces } from '../../kit/part';
import { beam, box, rod } from '../../kit/shapes';
import { barrel, crate, logPile, sack, stonePile } from '../props/goods';
import type { Building } from './building';
import { wallLantern } from './parts/lamps';
import { eachWall, stoneBox } from './parts/masonry';
import { casement, porthole } from './parts/openings';
import { gableEnd, gableRoof, leanTo } from './parts/roofs';
import { boards } from './parts/timber';

const BARN = { width: 1.2, length: 2.4, plinth: 0.16, eave: 1.15, rise: 0.62 };
/** The barn stands to one side, to leave room for the log shelter. */
const BARN_OFFSET = 0.2;
const RED_BOARDS = ['#dc5340', '#e96449', '#cd473e'];
const SHINGLES = { tints: TINTS.thatch, trim: PAINT.darkWood };

function doorLeaf(): Part {
  const [width, height] = [0.38, 0.82];
  return group(
    boards(width, height),
    bothSides((side) => [
      box(PAINT.cream, 0.05, height, 0.04).at(side * (width / 2 - 0.025), height / 2, 0.03),
      box(PAINT.cream, width, 0.05, 0.04).at(0, height / 2 + side * (height / 2 - 0.025), 0.03),
      beam(PAINT.cream, 0.04, [side * 0.16, 0.04, 0.025], [-side * 0.16, height - 0.04, 0.025]),
    ]),
  );
}

function hoist(): Part {
  return group(
    box(PAINT.darkLeather, 0.26, 0.28, 0.04).at(0, 0.14, 0),
    box(PAINT.wood, 0.07, 0.07, 0.3).at(0, 0.36, 0.14),
    rod(PAINT.cream, 0.012, [0, 0.36, 0.24], [0, 0.1, 0.24]),
    sack().scaled(0.75).at(0, -0.12, 0.24),
  );
}

/** Built against a wall that faces +z. */
function logShelter(): Part {
  return group(
    leanTo({ ...SHINGLES, length: 2.2, run: 0.36, rise: 0.12 }).at(0, 0.93, 0.02),
    row(3, 3.15, () => [
      box(PAINT.darkWood, 0.08, 0.93, 0.08).at(0, 0.465, 0.32),
      box(PAINT.stone, 0.14, 0.1, 0.14).at(0, 0.05, 0.32),
    ]),
    bothSides((side) => logPile(side > 0 ? 4 : 3, 0.54).at(side * 0.52, 0, 0.3)),
  );
}

function frontage(wall: number): Pieces {
  const gable = gableEnd(PAINT.cream, BARN.width, BARN.rise - 0.08).at(0, BARN.eave, 0);
  switch (wall) {
    case 0:
      return [
        gable,
        bothSides((side) => doorLeaf().at(side * 0.19, 0.02, 0.05)),
        box(PAINT.iron, 0.9, 0.05, 0.08).at(0, 0.87, 0.06),
        hoist().at(0, BARN.eave + 0.02, 0),
        wallLantern().at(0.5, 0.72, 0.02),
      ];
    case 1:
      return [
        row(3, 2.2, () => casement(PAINT.cream).at(0, 0.68, 0.02)),
        bothSides((side) => sack().at(side * 0.12 - 0.3, 0, 0.1)),
      ];
    case 2:
      return [
        gable,
        porthole().at(0, BARN.eave + 0.2, 0),
        casement(PAINT.cream).at(0, 0.72, 0.02),
        stonePile().at(0.3, 0, 0.14),
        barrel().at(-0.35, 0, 0.16),
      ];
    default:
      return logShelter();
  }
}

function barn(): Part {
  const { width, length, plinth, eave, rise } = BARN;
  return group(
    stoneBox(width + 0.08, plinth, length + 0.08),
    box(PAINT.darkLeather, width - 0.06, eave, length - 0.06).at(0, eave / 2, 0),
    eachWall(width, length, (span, wall) => [
      [0, 1].map((tier) =>
        boards(span, (eave - plinth) / 2, RED_BOARDS).at(
          0,
          plinth + (tier * (eave - plinth)) / 2,
          -0.02,
        ),
      ),
      box(PAINT.cream, 0.09, eave - plinth, 0.09).at(span / 2 - 0.01, (eave + plinth) / 2, -0.01),
      box(PAINT.darkWood, span, 0.07, 0.07).at(0, eave, 0),
      frontage(wall),
    ]),
    gableRoof({ ...SHINGLES, length: length + 0.2, run: width / 2 + 0.1, rise })
      .at(0, eave - 0.02, 0)
      .turned(0, 90),
  );
}

export const STOREHOUSE: Building = {
  low: { squashed: 0.42 },
  hasLamps: true,
  body: () => group(barn().at(BARN_OFFSET, 0, 0), crate().scaled(0.8).at(-0.62, 0, 1.3)),
};
