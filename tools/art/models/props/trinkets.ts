import { glossy, PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import {
  band,
  box,
  cone,
  cylinder,
  hoop,
  lathe,
  outlineOf,
  pillow,
  slab,
  symmetric,
  taper,
} from '../../kit/shapes';
import { star } from './emblems';

// Small things that stand for an idea in the HUD, each about one unit tall.

export function weight(): Part {
  const iron = glossy('#8f9bbd');
  return group(
    taper(iron, 0.62, 0.42, 0.6, 4).scaled(1, 1, 0.7),
    hoop(PAINT.steel, 0.17, 0.065).at(0, 0.42, 0),
  );
}

/** Winged, with its toe toward +x. */
export function boot(): Part {
  const leather = '#c97a3e';
  return group(
    taper(leather, 0.2, 0.23, 0.6).at(0, 0.42, 0),
    band(PAINT.cream, 0.22, 0.08).at(0, 0.72, 0),
    pillow(leather, 0.78, 0.32, 0.42, 0.95).at(0.18, 0.17, 0),
    pillow(PAINT.darkLeather, 0.82, 0.1, 0.45).at(0.18, 0.02, 0),
    [10, 38, 66].map((angle) =>
      group(pillow(PAINT.white, 0.52 - angle / 500, 0.14, 0.06, 1).at(-0.2, 0, 0))
        .at(0, 0.28, 0.26)
        .turned(0, 0, angle - 62),
    ),
  );
}

export function trophy(): Part {
  const cup = outlineOf(0.2, 0, 0.07, 0.08, 0.07, 0.2, 0.24, 0.32, 0.33, 0.52, 0.35, 0.76);
  return group(
    box(PAINT.darkWood, 0.52, 0.15, 0.4).at(0, -0.07, 0),
    lathe(PAINT.gold, cup),
    band(PAINT.gold, 0.35, 0.035).at(0, 0.76, 0),
    cylinder(PAINT.orange, 0.34, 0.01).at(0, 0.74, 0),
    bothSides((side) => hoop(PAINT.gold, 0.15, 0.048).at(side * 0.37, 0.55, 0)),
    star(PAINT.white, 5).scaled(0.3).at(0, 0.53, 0.35).turned(14),
  );
}

export function hourglass(): Part {
  const glass = symmetric(0.27, 0.42, 0.27, 0.22, 0.06, 0, 0.27, -0.22, 0.27, -0.42);
  return group(
    slab(glossy('#c9f1ff'), glass, 0.1),
    cone(PAINT.orange, 0.19, 0.22).scaled(1, 1, 0.3).at(0, 0.13, 0.06).turned(180),
    cone(PAINT.orange, 0.26, 0.28).scaled(1, 1, 0.3).at(0, -0.27, 0.06),
    bothSides((end) => pillow(PAINT.wood, 0.76, 0.15, 0.3).at(0, end * 0.47, 0)),
  );
}

export function coin(): Part {
  return group(
    cylinder(glossy('#f5a623'), 0.46, 0.12).turned(90),
    hoop(PAINT.gold, 0.44, 0.075).at(0, 0, 0.03),
    star(glossy('#ffe680'), 5).scaled(0.6, 0.6, 1).at(0, 0, 0.07),
  );
}

export function parcel(): Part {
  return group(
    box(PAINT.wood, 0.7, 0.46, 0.5),
    bothSides((side) => box(PAINT.darkWood, 0.11, 0.49, 0.53).at(side * 0.22, 0, 0)),
  );
}

/** Points up, with its fingertip at the top. */
export function pointingHand(): Part {
  return group(
    pillow(PAINT.white, 0.56, 0.46, 0.24, 0.95).at(0.08, -0.16, 0),
    pillow(PAINT.white, 0.18, 0.62, 0.18, 1).at(-0.11, 0.24, 0.02),
    times(3, (finger) =>
      pillow(PAINT.white, 0.15, 0.26, 0.2, 1).at(0.04 + 0.13 * finger, 0.04 - 0.035 * finger, 0.08),
    ),
    pillow(PAINT.white, 0.17, 0.36, 0.18, 1).at(-0.25, -0.14, 0.08).turned(0, 0, 38),
    pillow(PAINT.gold, 0.54, 0.17, 0.32).at(0.08, -0.44, 0),
  );
}
