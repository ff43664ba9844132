import { glossy, PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import {
  ball,
  band,
  box,
  cone,
  cylinder,
  hull,
  outlineOf,
  rod,
  slab,
  symmetric,
  taper,
} from '../../kit/shapes';

// Each is gripped at the origin, points up, and has its edge or face toward +z.

const BLADE = glossy('#eef5ff');
const LACQUER = '#e8563a';

function hilt(): Part {
  return group(
    cylinder(PAINT.darkLeather, 0.028, 0.18),
    ball(PAINT.gold, 0.045).at(0, -0.11, 0),
    box(PAINT.gold, 0.07, 0.05, 0.24).at(0, 0.1, 0),
    bothSides((side) => ball(PAINT.gold, 0.04).at(0, 0.11, side * 0.125)),
  );
}

export function sword(): Part {
  const section = (y: number, width: number): [number, number, number][] =>
    [-1, 1].flatMap((side) => [
      [side * 0.034, y, 0],
      [0, y, side * width],
    ]);
  return group(
    hilt(),
    hull(BLADE, [...section(0.12, 0.06), ...section(0.55, 0.075), [0, 0.68, 0]]),
  );
}

export function scabbard(isFull: boolean): Part {
  return group(
    isFull && hilt(),
    box(PAINT.leather, 0.06, 0.42, 0.125).at(0, 0.33, 0),
    box(PAINT.gold, 0.075, 0.05, 0.14).at(0, 0.18, 0),
    ball(PAINT.gold, 0.04, 0.075, 0.07).at(0, 0.54, 0),
  );
}

export function shield(): Part {
  const heater = symmetric(0, 0.22, 0.17, 0.18, 0.175, 0, 0.115, -0.14, 0, -0.24);
  const star = symmetric(0, 0.125, 0.028, 0.03, 0.095, 0, 0.028, -0.03, 0, -0.135);
  return group(
    slab(PAINT.gold, heater, 0.05),
    slab(PAINT.blue, heater, 0.05).scaled(0.8, 0.82, 1).at(0, 0, 0.016),
    slab(PAINT.wood, heater, 0.05).scaled(0.8, 0.82, 1).at(0, 0, -0.01),
    slab(PAINT.cream, star, 0.03).at(0, 0.005, 0.042),
  );
}

export function arrow(length = 0.56): Part {
  const feather = symmetric(0, 0.14, 0.05, 0.07, 0.05, -0.01, 0, 0.03);
  return group(
    cylinder(PAINT.cutWood, 0.016, length),
    cone(BLADE, 0.055, 0.13, 4).at(0, length / 2 + 0.04, 0),
    [0, 90].map((yaw) =>
      slab(PAINT.red, feather, 0.016)
        .at(0, -length / 2, 0)
        .turned(0, yaw),
    ),
  );
}

/** `pull` runs from 0 to 1. An arrow is nocked whenever the string is drawn back. */
export function bow(pull = 0): Part {
  const joints = 6;
  const limbAt = (side: number, joint: number): [number, number, number] => {
    const along = joint / joints;
    const bend = (0.15 + 0.07 * pull) * Math.sin(along ** 2 * 1.9);
    return [0, side * along * (0.42 - 0.04 * pull), 0.05 - bend];
  };
  const nock = -0.1 - 0.3 * pull;
  return group(
    bothSides((side) => [
      times(joints, (joint) =>
        rod(LACQUER, 0.036 - joint * 0.002, limbAt(side, joint), limbAt(side, joint + 1.1)),
      ),
      ball(PAINT.gold, 0.036).at(...limbAt(side, joints)),
      rod(PAINT.cream, 0.008, limbAt(side, joints), [0, 0, nock]),
    ]),
    pull > 0 &&
      arrow(0.66)
        .turned(90)
        .at(0.03, 0.04, nock + 0.33),
  );
}

export function warhammer(): Part {
  return group(
    cylinder(PAINT.darkWood, 0.032, 0.66).at(0, 0.16, 0),
    ball(PAINT.gold, 0.05).at(0, -0.18, 0),
    group(
      box(PAINT.iron, 0.2, 0.2, 0.3),
      box(PAINT.gold, 0.225, 0.225, 0.08),
      bothSides((side) => [
        box(PAINT.steel, 0.25, 0.25, 0.09).at(0, 0, side * 0.165),
        ball(PAINT.gem, 0.03, 0.05, 0.04).at(side * 0.115, 0, 0),
      ]),
    ).at(0, 0.52, 0),
  );
}

export function axe(): Part {
  const bit = outlineOf(
    -0.06,
    0.045,
    0.06,
    0.05,
    0.17,
    0.11,
    0.17,
    -0.11,
    0.06,
    -0.05,
    -0.06,
    -0.045,
  );
  const edge = outlineOf(0.16, 0.11, 0.2, 0.12, 0.23, 0, 0.2, -0.12, 0.16, -0.11);
  return group(
    taper(PAINT.wood, 0.034, 0.028, 0.58).at(0, 0.17, 0),
    band(PAINT.darkLeather, 0.03, 0.014).at(0, -0.1, 0),
    group(slab(PAINT.iron, bit, 0.07), slab(BLADE, edge, 0.04))
      .at(0, 0.35, 0)
      .turned(0, -90),
  );
}

export function mallet(): Part {
  return group(
    cylinder(PAINT.wood, 0.03, 0.46).at(0, 0.12, 0),
    box(PAINT.iron, 0.12, 0.12, 0.22).at(0, 0.3, 0),
    bothSides((side) => box(PAINT.steel, 0.15, 0.15, 0.07).at(0, 0.3, side * 0.115)),
  );
}
