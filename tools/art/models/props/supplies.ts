import { glossy, glowing, PAINT } from '../../kit/palette';
import { around, bothSides, group, times, type Part } from '../../kit/part';
import {
  ball,
  band,
  cone,
  cylinder,
  dome,
  lathe,
  outlineOf,
  pillow,
  taper,
} from '../../kit/shapes';
import { crest } from '../buildings/parts/heraldry';
import { cross, star } from './emblems';

// What a hero may pack, each about one unit tall and centred on the origin.

export function firepot(): Part {
  const clay = '#c9603a';
  return group(
    ball(clay, 0.4, 0.36, 0.4).at(0, -0.14, 0),
    band(PAINT.ink, 0.39, 0.035).at(0, -0.1, 0),
    around(8, () => ball(PAINT.yellow, 0.045).at(0, 0.02, 0.35)),
    taper(clay, 0.16, 0.22, 0.14).at(0, 0.24, 0),
    ball(glowing('#ff7a24'), 0.19).at(0, 0.42, 0),
    cone(glowing('#ff7a24'), 0.17, 0.36).at(0.04, 0.66, 0).turned(0, 0, -14),
    ball(PAINT.lamplight, 0.1, 0.15, 0.1).at(0, 0.44, 0.13),
  );
}

function stopper(): Part {
  return group(
    cylinder(glossy('#e4f6ff'), 0.13, 0.2),
    band(PAINT.white, 0.14, 0.04).at(0, 0.1, 0),
    taper(PAINT.leather, 0.1, 0.13, 0.16).at(0, 0.2, 0),
  );
}

export function frostFlask(): Part {
  return group(
    lathe(glossy('#4cc4ff'), outlineOf(0, -0.5, 0.38, -0.5, 0.46, -0.36, 0.13, 0.24), 8),
    stopper().at(0, 0.3, 0),
    star(glowing(PAINT.white), 6, 0.35).scaled(0.48).at(0, -0.18, 0.37).turned(-26),
  );
}

export function tonic(): Part {
  return group(
    ball(glossy('#ff4f7e'), 0.42, 0.4, 0.32).at(0, -0.14, 0),
    stopper().at(0, 0.3, 0),
    cross(PAINT.white).scaled(0.45).at(0, -0.12, 0.3),
  );
}

export function breastplate(): Part {
  return group(
    pillow(PAINT.steel, 0.68, 0.62, 0.4, 0.9).at(0, 0.08, 0),
    band(PAINT.gold, 0.16, 0.05).at(0, 0.4, 0),
    times(2, (lame) =>
      taper(PAINT.steel, 0.35 + 0.04 * lame, 0.28, 0.16)
        .scaled(1, 1, 0.6)
        .at(0, -0.28 - 0.13 * lame, 0),
    ),
    bothSides((side) =>
      group(dome(PAINT.steel, 0.23, 0.2), band(PAINT.gold, 0.23, 0.035))
        .at(side * 0.4, 0.22, 0)
        .turned(0, 0, -side * 35),
    ),
    crest().scaled(1.3).at(0, 0.08, 0.21),
  );
}
