import { PAINT, TINTS, tintOf } from '../../kit/palette';
import { bothSides, group, row, times, type Part } from '../../kit/part';
import { cone, cylinder } from '../../kit/shapes';
import { banner, crest, flag } from '../buildings/parts/heraldry';
import { roundTower } from './landParts';
import { block } from './runnerClips';

const COURSE = 0.42;
const TOWER = { x: 4.2, radius: 1.1, courses: 8 };
const WALL = { length: 4.6, courses: 5 };
const DOOR = { width: 3.1, height: 1.7 };

function wall(): Part {
  const { length, courses } = WALL;
  return group(
    times(courses, (level) =>
      row(6, length, (brick) => block(tintOf(TINTS.stone, brick, level), 0.75, COURSE, 0.9)).at(
        (level % 2) * 0.2,
        (level + 0.5) * COURSE,
        0,
      ),
    ),
    row(4, length, (merlon) => block(tintOf(TINTS.stone, merlon), 0.66, 0.5, 0.9)).at(
      0,
      courses * COURSE + 0.25,
      0,
    ),
    row(2, length * 0.8, () => banner(PAINT.red).scaled(3.2)).at(0, courses * COURSE - 0.1, 0.5),
  );
}

function turret(radius: number, courses: number): Part {
  const top = courses * COURSE;
  return group(
    roundTower(TINTS.stone, radius, courses),
    roundTower(TINTS.stone, radius * 1.18, 1).at(0, top, 0),
    times(3, (tier) =>
      cone(tintOf(TINTS.blueTile, tier), radius * (1.36 - tier * 0.34), 0.95, 10)
        .at(0, top + 0.85 + tier * 0.38, 0)
        .turned(0, tier * 18),
    ),
  );
}

/** The gate's towers and the walls beside them. It has no arch, which would hide the hero. */
export function gatehouse(): Part {
  const { x, radius, courses } = TOWER;
  return bothSides((side) => [
    turret(radius, courses).at(side * x, 0, 0),
    banner()
      .scaled(5)
      .at(side * x, courses * COURSE - 0.2, radius + 0.1),
    wall().at(side * (x + 0.7 + WALL.length / 2), 0, -0.1),
    turret(0.8, 6).at(side * (x + 1.1 + WALL.length), 0, 0),
  ]);
}

/** Two leaves of stakes, from open (0) to shut (1). */
export function doors(shut: number): Part {
  const { width, height } = DOOR;
  return bothSides((side) =>
    group(
      group(
        row(8, width, (stake) => [
          cylinder(tintOf(TINTS.plank, stake, side), 0.2, height, 8).at(0, height / 2, 0),
          cone(PAINT.cutWood, 0.2, 0.3, 8).at(0, height + 0.15, 0),
        ]),
        [0.35, 1.35].map((y) => block(PAINT.darkWood, width, 0.2, 0.46).at(0, y, 0)),
        crest().scaled(3).at(0, 0.9, 0.28),
      ).at((-side * width) / 2, 0, 0),
    )
      .at(side * width, 0, 0)
      .turned(0, -side * 88 * (1 - shut)),
  );
}

export function standard(time: number): Part {
  const cloth = { paint: PAINT.yellow, pole: 0.95, length: 0.42, height: 0.27, taper: 0.7 };
  return group(flag(cloth, time).scaled(3.4));
}
