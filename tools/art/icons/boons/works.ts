import type { Icons } from '../../kit/definitions';
import { glossy, glowing, PAINT, TINTS } from '../../kit/palette';
import { bothSides, group, type Part } from '../../kit/part';
import {
  ball,
  band,
  box,
  cone,
  cylinder,
  hoop,
  pillow,
  rod,
  slab,
  symmetric,
  taper,
} from '../../kit/shapes';
import { dart, put, speedLines, stone, turret, wall } from '../../models/boons/motifs';
import { onPlaque } from '../../models/boons/plaques';
import { cross, star, target } from '../../models/props/emblems';

const icon = onPlaque('works');

function cottage(): Part {
  return group(
    group(
      slab(PAINT.cream, symmetric(0, 0.36, 0.36, 0.02, 0.36, -0.44), 0.3),
      bothSides((side) =>
        box(TINTS.redTile[0], 0.7, 0.16, 0.42)
          .at(side * 0.22, 0.2, 0)
          .turned(0, 0, -side * 43),
      ),
      box(PAINT.darkWood, 0.22, 0.34, 0.06).at(0, -0.27, 0.16),
    ).turned(6, 16),
  );
}

/** Points up. */
function trowel(): Part {
  return group(
    slab(glossy('#eef5ff'), symmetric(0, 0.5, 0.24, 0.02, 0, -0.1), 0.06),
    cylinder(PAINT.iron, 0.035, 0.3).at(0, -0.08, 0.04),
    pillow(PAINT.orange, 0.15, 0.34, 0.15, 1).at(0, -0.35, 0.04),
  );
}

function crown(): Part {
  return group(
    slab(PAINT.gold, symmetric(0, 0.34, 0.2, 0, 0.48, 0.26, 0.38, -0.26), 0.14),
    ball(glossy(PAINT.red), 0.09).at(0, -0.08, 0.07),
  );
}

/** Looks toward +y. */
function spyglass(): Part {
  return group(
    group(
      taper(PAINT.darkRed, 0.15, 0.19, 0.42).at(0, 0.24, 0),
      cylinder(PAINT.gold, 0.12, 0.3).at(0, -0.1, 0),
      cylinder(PAINT.steel, 0.085, 0.26).at(0, -0.36, 0),
      band(PAINT.gold, 0.19, 0.045).at(0, 0.45, 0),
      band(PAINT.gold, 0.09, 0.03).at(0, -0.49, 0),
      ball(glowing('#8fe8ff'), 0.17, 0.05, 0.17).at(0, 0.46, 0),
    ).turned(28),
  );
}

/** Shoots toward +x. */
function longbow(): Part {
  return group(
    hoop(glossy('#ff8a4a'), 0.6, 0.055, 120).turned(0, 0, -60).at(-0.4, 0, 0),
    bothSides((end) => [
      rod(PAINT.cream, 0.016, [-0.1, end * 0.52, 0], [-0.36, 0, 0]),
      ball(PAINT.gold, 0.07).at(-0.1, end * 0.52, 0),
    ]),
    put(dart(), 0.08, 0, 1, 90, 0.4),
  );
}

export default {
  'boon-highGround': icon(() => [
    [0.5, 0.32, 0.14].map((height, step) =>
      put(
        [
          box(PAINT.wood, 0.33, height, 0.3).at(0, height / 2, 0),
          box(TINTS.leaf[1], 0.35, 0.08, 0.33).at(0, height, 0),
        ],
        step * 0.33 - 0.33,
        -0.52,
        1,
      ),
    ),
    put(turret(), -0.31, 0.26, 0.52),
    put(dart(), 0.2, 0.1, 0.68, 132, 1),
  ]),
  'boon-bondedWalls': icon(() => [
    put(wall(3, 3), 0, -0.06, 1.02, 0, -1),
    bothSides((side) =>
      hoop(PAINT.gold, 0.16, 0.06)
        .scaled(1.3, 1, 1)
        .at(side * 0.26, -0.14, 0.1),
    ),
    pillow(glossy(PAINT.orange), 0.36, 0.11, 0.11, 1).at(0, -0.14, 0.2),
  ]),
  'boon-stoneThrowers': icon(() => [
    put(cottage(), -0.15, -0.16, 0.78),
    put(speedLines(), 0.1, 0.14, 0.3, -40, -1),
    put(stone(), 0.33, 0.28, 0.38),
  ]),
  'boon-masons': icon(() => [
    put(wall(3, 2), 0, -0.3, 0.95, 0, -1),
    put(trowel(), 0.1, 0.08, 0.85, -125, 0.5),
    put(cross(glossy('#8dff6a')), -0.3, 0.24, 0.38),
  ]),
  'boon-keepArchers': icon(() => [
    bothSides((side) => put(dart(), side * 0.3, 0.06, 0.66, side * 36, -1)),
    put(turret().scaled(1.25, 1, 1), 0, -0.2, 0.72),
    put(crown(), 0, 0.32, 0.52, 0, 1),
  ]),
  'boon-spikedWalls': icon(() => [
    put(wall(2, 4), -0.18, -0.06, 0.95),
    [-0.36, -0.08, 0.2].map((y) => [
      put(cone(PAINT.steel, 0.12, 0.46), 0.33, y, 1, 90, 0.6),
      put(cylinder(PAINT.red, 0.13, 0.08), 0.09, y, 1, 90, 0.6),
    ]),
  ]),
  'boon-crossfire': icon(() => [
    put(star(glowing(PAINT.orange), 8, 0.55), 0, -0.05, 0.75, 0, -1),
    bothSides((side) => put(dart(), 0, -0.05, 1.15, side * 45, side * 0.25)),
  ]),
  'boon-spotters': icon(() => [
    put(target(), 0.28, -0.3, 0.46, 0, -1),
    put(spyglass(), -0.05, 0.03, 1.08, 55),
  ]),
  'boon-longbows': icon(() => put(longbow(), -0.02, -0.07, 1, -35)),
  'boon-holyGround': icon(() => [
    put(band(glowing('#ffe680'), 0.46, 0.055).turned(24), 0, -0.3, 1),
    put(star(glowing('#ffd84a'), 8, 0.45), 0, 0.12, 0.85, 0, -1),
    put(taper(PAINT.cream, 0.2, 0.12, 0.22, 6), 0, -0.26, 1),
    bothSides((end) =>
      put(cone(PAINT.gem, 0.17, 0.27, 5), 0, 0.12 + end * 0.135, 1, 90 - end * 90),
    ),
  ]),
} satisfies Icons;
