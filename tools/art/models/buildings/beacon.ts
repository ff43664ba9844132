import { glossy, glowing, PAINT, TINTS } from '../../kit/palette';
import { around, group, times, type Part } from '../../kit/part';
import { ball, band, box, cone, cylinder, lump } from '../../kit/shapes';
import { bush } from '../nature/undergrowth';
import { barrel } from '../props/goods';
import type { Building } from './building';
import { banner } from './parts/heraldry';
import { lamp, wallLantern } from './parts/lamps';
import { block, stoneDrum } from './parts/masonry';
import { archedDoor, porthole } from './parts/openings';
import { spire } from './parts/roofs';

const PLINTH = 0.31;
const COURSE = { count: 10, height: 0.17, bricks: 14 };
const GALLERY = PLINTH + COURSE.count * COURSE.height;
const STRIPES = [
  ['#fff8ea', '#f3e8d6'],
  ['#f0443e', '#e03a3c'],
];

function radiusAt(course: number): number {
  return 0.62 - 0.021 * course;
}

function shaft(): Part[] {
  return times(COURSE.count, (course) => {
    const radius = radiusAt(course);
    const tints = STRIPES[(course >> 1) % 2] ?? [];
    return group(
      cylinder(PAINT.darkStone, radius - 0.06, COURSE.height),
      around(COURSE.bricks, (brick) =>
        block(tints[brick % 2] ?? PAINT.white, radius * 0.46, COURSE.height, 0.09).at(
          0,
          0,
          radius - 0.045,
        ),
      ),
    )
      .at(0, PLINTH + (course + 0.5) * COURSE.height, 0)
      .turned(0, (course * 180) / COURSE.bricks);
  });
}

function lampRoom(): Part {
  return group(
    around(10, () => box(PAINT.darkStone, 0.09, 0.16, 0.16).at(0, -0.08, 0.47)),
    cylinder(PAINT.navy, 0.62, 0.08).at(0, 0.03, 0),
    around(12, () => cylinder(PAINT.gold, 0.016, 0.18).at(0, 0.15, 0.58)),
    band(PAINT.gold, 0.58, 0.022).at(0, 0.24, 0),
    lamp(
      cylinder(glossy('#ffe89a'), 0.32, 0.56, 8),
      cylinder(glowing('#fff3b0'), 0.32, 0.56, 8),
    ).at(0, 0.38, 0),
    around(8, () => box(PAINT.navy, 0.04, 0.58, 0.04).at(0, 0.38, 0.32)).turned(0, 22.5),
    cylinder(PAINT.navy, 0.35, 0.1, 8).at(0, 0.12, 0),
    spire(0.43, 0.5, TINTS.blueTile).at(0, 0.68, 0),
    ball(PAINT.gold, 0.07).at(0, 1.2, 0),
    cone(PAINT.gold, 0.03, 0.18).at(0, 1.32, 0),
  );
}

function lighthouse(): Part {
  return group(
    stoneDrum(0.86, PLINTH),
    cylinder(PAINT.stone, 0.79, 0.02).at(0, PLINTH, 0),
    shaft(),
    archedDoor(0.32, 0.54, PAINT.blue).at(0, PLINTH, 0.62),
    times(2, (step) =>
      box(PAINT.stone, 0.46, 0.2 - 0.1 * step, 0.12).at(0, 0.1 - 0.05 * step, 0.86 + 0.09 * step),
    ),
    around(4, (side) => [
      porthole().at(0, PLINTH + 1.2, radiusAt(7)),
      side > 0 && banner().at(0, PLINTH + 0.72, radiusAt(1) + 0.01),
      group(wallLantern().at(0, PLINTH + 0.42, radiusAt(2))).turned(0, 45),
      side % 2
        ? bush(side).at(0.76, 0, 0.76)
        : lump(PAINT.darkStone, 0.17, side).at(0.76, 0.06, 0.76),
    ]),
    barrel().scaled(0.8).at(-0.48, PLINTH, 0.54),
    lampRoom().at(0, GALLERY, 0),
  );
}

/** It is round, so two views serve, and both show its door. */
export const BEACON: Building = {
  low: { squashed: 0.4 },
  body: lighthouse,
  views: [90, 0],
  hasLamps: true,
};
