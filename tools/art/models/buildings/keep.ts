import { PAINT, TINTS } from '../../kit/palette';
import { around, bothSides, group, type Part } from '../../kit/part';
import { band, box, cylinder } from '../../kit/shapes';
import type { Building } from './building';
import { banner, crest, flag, SCREEN_RIGHT, type Flag } from './parts/heraldry';
import { wallLantern } from './parts/lamps';
import { battlement, chimney, eachWall, stoneBox, stoneDrum } from './parts/masonry';
import { archedDoor, casement, lancet, porthole } from './parts/openings';
import { gableEnd, gableRoof, spire } from './parts/roofs';
import { deck, halfTimbered, PLASTER } from './parts/timber';

const CURTAIN = { side: 2.25, height: 0.93 };
const HALL = { side: 1.3, floor: 1.5, eave: 2.1, rise: 0.62 };
const SPIRE_TOP = 3.42;
const STANDARD: Flag = { paint: PAINT.red, pole: 0.5, length: 0.55, height: 0.28, taper: 0.6 };

function turret(): Part {
  const [radius, height] = [0.35, 1.24];
  return group(
    stoneDrum(radius, height),
    band(PAINT.darkWood, radius, 0.04).at(0, height - 0.03, 0),
    around(4, () => lancet(0.09, 0.22).at(0, 0.82, radius)),
    spire(radius + 0.05, 0.66, TINTS.blueTile).at(0, height, 0),
  );
}

function gatehouse(): Part {
  const [width, height, depth] = [1, 1.08, 0.36];
  return group(
    stoneBox(width, height, depth),
    deck(width - 0.1, depth - 0.1).at(0, height + 0.02, 0),
    group(
      battlement(width + 0.06, 4).at(0, height, 0),
      archedDoor(0.5, 0.7),
      crest().at(0, 0.95, 0.09),
      bothSides((side) => wallLantern().at(side * 0.43, 0.62, 0)),
      box(PAINT.stone, 0.74, 0.06, 0.22).at(0, 0.03, 0.08),
    ).at(0, 0, depth / 2),
  );
}

function curtainWall(): Part {
  const { side, height } = CURTAIN;
  return group(
    stoneBox(side, height, side),
    deck(side - 0.1, side - 0.1).at(0, height + 0.02, 0),
    eachWall(side, side, (_, wall) =>
      wall === 0
        ? gatehouse()
        : [
            battlement(1.55, 5).at(0, height, 0),
            lancet(0.16, 0.32).at(0, 0.54, 0),
            bothSides((end) => banner().at(end * 0.42, 0.84, 0.03)),
          ],
    ),
    around(4, () => turret().at(side / 2 - 0.05, 0, side / 2 - 0.05)),
  );
}

function hall(): Part {
  const { side, floor, eave, rise } = HALL;
  const roof = { length: side + 0.2, run: side / 2 - 0.04, rise, tints: TINTS.blueTile };
  return group(
    stoneBox(side - 0.14, floor - CURTAIN.height, side - 0.14).at(0, CURTAIN.height, 0),
    halfTimbered(side, eave - floor, side).at(0, floor, 0),
    eachWall(side, side, () => [
      bothSides((end) =>
        casement(PAINT.red)
          .scaled(0.9)
          .at(end * 0.26, floor + 0.29, 0),
      ),
      gableEnd(PLASTER, side - 0.08, rise - 0.02).at(0, eave, 0),
      porthole().at(0, eave + 0.22, 0),
    ]),
    [0, 90].map((yaw) =>
      gableRoof({ ...roof, trim: PAINT.wood })
        .at(0, eave, 0)
        .turned(0, yaw),
    ),
    chimney(0.55).at(0.48, eave + 0.2, -0.3),
  );
}

function belfry(): Part {
  const [radius, height, cap] = [0.25, 0.46, 0.5];
  return group(
    stoneDrum(radius, height),
    cylinder(PAINT.darkWood, radius + 0.03, 0.05).at(0, height, 0),
    spire(radius + 0.07, cap, TINTS.blueTile).at(0, height, 0),
  ).at(0, SPIRE_TOP - height - cap, 0);
}

export const KEEP: Building = {
  low: { squashed: 0.42 },
  body: () => group(curtainWall(), hall(), belfry()),
  hasLamps: true,
  motion: {
    frames: 8,
    parts: (time, turn) =>
      flag(STANDARD, time)
        .at(0, SPIRE_TOP, 0)
        .turned(0, SCREEN_RIGHT - turn),
  },
};
