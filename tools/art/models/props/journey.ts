import { glossy, glowing, PAINT, TINTS, tintOf } from '../../kit/palette';
import { bothSides, group, row, times, type Part } from '../../kit/part';
import { ball, box, cylinder, hoop, outlineOf, pillow, slab, symmetric } from '../../kit/shapes';
import { put, wall } from '../boons/motifs';
import { combine } from '../people/pose';
import { knightHead } from '../people/knight';
import { cross, radiating, star } from './emblems';
import { mallet } from './weapons';

// What an expedition wins and keeps. Each is about one unit across, centred and facing +z.

const MENDING = glossy('#62dd52');

/** A tower's plan on an open scroll. */
export function blueprint(): Part {
  // prettier-ignore
  const tower = symmetric(
    0.05, 0.25, 0.05, 0.16, 0.12, 0.16, 0.12, 0.25, 0.22, 0.25, 0.22, 0.06, 0.15, 0, 0.18, -0.25,
    0.06, -0.25, 0.06, -0.12, 0, -0.07,
  );
  return group(
    box('#2f7fe8', 0.76, 0.8, 0.03),
    slab(glowing(PAINT.white), tower, 0.012).at(0, 0, 0.02),
    bothSides((end) =>
      group(
        cylinder(PAINT.cream, 0.095, 0.82),
        bothSides((knob) => ball(PAINT.wood, 0.07).at(0, knob * 0.46, 0)),
      )
        .at(0, end * 0.41, 0.03)
        .turned(0, 0, 90),
    ),
  ).turned(0, 0, -10);
}

function cartwheel(): Part {
  return group(
    hoop(PAINT.darkWood, 0.17, 0.038),
    radiating(6, () => box(PAINT.cutWood, 0.035, 0.17, 0.03).at(0, 0.085, 0)),
    ball(PAINT.gold, 0.05),
  );
}

/** A covered wagon that stands on y = 0, bound for +x. */
export function wagon(): Part {
  const tilt = (paint: string, radius: number, length: number): Part =>
    cylinder(paint, radius, length).turned(0, 0, 90).scaled(1.25, 1, 1);
  return group(
    times(2, (plank) =>
      box(tintOf(TINTS.bark, plank), 0.96, 0.12, 0.56).at(0, 0.3 + plank * 0.12, 0),
    ),
    group(
      tilt('#fff6e2', 0.275, 0.84),
      row(3, 1.2, () => tilt(PAINT.red, 0.285, 0.08)),
      tilt(PAINT.darkLeather, 0.2, 0.89),
    ).at(0, 0.62, 0),
    box(PAINT.wood, 0.3, 0.05, 0.08).at(0.58, 0.27, 0),
    bothSides((side) => bothSides((end) => cartwheel().at(end * 0.29, 0.2, side * 0.32))),
  );
}

export function repairs(): Part {
  return group(
    put(wall(3, 3), -0.02, -0.16, 0.92, 0, -1),
    put(group(mallet().turned(0, 80)).scaled(1.7, 1.4, 1.4), 0.38, -0.2, 1, -32, 0.5),
    put(cross(MENDING), -0.3, -0.26, 0.46, 0, 1),
  );
}

export function recruit(): Part {
  return group(
    put(knightHead(combine()).turned(0, 6), -0.06, -0.4, 1.2),
    put(cross(MENDING), 0.36, 0.28, 0.44, 0, 1),
  );
}

/** A card as an offer deals it. */
export function boonCard(): Part {
  const card = (paint: string): Part =>
    group(pillow(PAINT.gold, 0.66, 0.92, 0.08), pillow(paint, 0.54, 0.8, 0.11));
  return group(
    put(card(PAINT.purple), -0.16, 0, 0.92, -16, -0.5),
    put(
      [card('#d9508f'), put(star(glowing(PAINT.white), 4, 0.42), 0, 0, 0.56, 0, 0.3)],
      0.1,
      0,
      1,
      10,
    ),
  );
}

export function laurel(): Part {
  const leaf = (): Part => ball(PAINT.gold, 0.062, 0.13, 0.04).at(0, 0.1, 0);
  return group(
    bothSides((side) =>
      times(5, (pair) =>
        group(
          bothSides((lean) => group(leaf()).turned(0, 0, lean * 30 - side * 90)).at(
            0,
            -0.38,
            pair * -0.015,
          ),
        ).turned(0, 0, side * (10 + pair * 28)),
      ),
    ),
    ball(glossy(PAINT.red), 0.085).at(0, -0.39, 0.06),
    put(star(glossy(PAINT.red), 5), 0, 0.03, 0.46),
  );
}

export function waxSeal(): Part {
  const wax = glossy('#e0343e');
  const tail = outlineOf(-0.12, 0, 0.12, 0, 0.12, -0.62, 0, -0.52, -0.12, -0.62);
  return group(
    bothSides((side) =>
      slab(PAINT.yellow, tail, 0.04)
        .at(0, 0, -0.1)
        .turned(0, 0, side * 22),
    ),
    radiating(9, () => ball(wax, 0.15, 0.13, 0.07).at(0, 0.27, 0)),
    cylinder(PAINT.darkRed, 0.28, 0.13).turned(90),
    hoop(wax, 0.27, 0.04).at(0, 0, 0.07),
    put(star(glossy('#ff9a8a'), 5), 0, 0, 0.38, 0, 0.3),
  );
}

/** A frame of film with the sign for play. */
export function film(): Part {
  return group(
    pillow(PAINT.navy, 1, 0.92, 0.12),
    box(glowing('#5fc4ff'), 0.84, 0.54, 0.13),
    bothSides((edge) =>
      row(4, 0.9, () => box(PAINT.cream, 0.12, 0.09, 0.13)).at(0, edge * 0.365, 0),
    ),
    slab(PAINT.white, outlineOf(-0.13, 0.19, -0.13, -0.19, 0.2, 0), 0.1).at(0, 0, 0.12),
  ).turned(0, 0, 6);
}

export function compass(): Part {
  const point = symmetric(0, 0.32, 0.085, 0);
  return group(
    cylinder(PAINT.cream, 0.42, 0.1).turned(90),
    hoop(PAINT.gold, 0.43, 0.07).at(0, 0, 0.03),
    hoop(PAINT.gold, 0.09, 0.035).at(0, 0.55, 0),
    radiating(4, () => box(PAINT.navy, 0.05, 0.1, 0.02).at(0, 0.3, 0.055)),
    put(slab(PAINT.red, point, 0.04), 0, 0, 1, 40, 0.35),
    put(slab(PAINT.navy, point, 0.04), 0, 0, 1, 220, 0.35),
    ball(PAINT.gold, 0.06).at(0, 0, 0.11),
  );
}
