import type { Icons } from '../../kit/definitions';
import { glossy, glowing, PAINT } from '../../kit/palette';
import { bothSides, group, row, type Part } from '../../kit/part';
import { ball, band, box, hoop, outlineOf, pillow, slab, taper } from '../../kit/shapes';
import {
  arcArrow,
  arrowhead,
  dart,
  impact,
  put,
  stone,
  turret,
  wall,
  zombie,
} from '../../models/boons/motifs';
import { onPlaque } from '../../models/boons/plaques';
import { pointer, radiating, star } from '../../models/props/emblems';

const icon = onPlaque('force');
const WHITE = glossy(PAINT.white);

function eye(): Part {
  return group(
    ball(glowing(PAINT.white), 0.5, 0.3, 0.08),
    ball(glossy(PAINT.blue), 0.25, 0.25, 0.1).at(0, 0, 0.03),
    ball(PAINT.ink, 0.13, 0.13, 0.06).at(0, 0, 0.1),
  );
}

/** Punches upward. */
function gauntlet(): Part {
  return group(
    pillow(PAINT.steel, 0.62, 0.5, 0.3).at(0, 0.08, 0),
    row(4, 0.68, () => pillow(PAINT.steel, 0.165, 0.36, 0.26, 0.9)).at(0, 0.3, 0.14),
    pillow(PAINT.steel, 0.42, 0.17, 0.2, 1).at(-0.14, 0.04, 0.24).turned(0, 0, -8),
    taper(PAINT.blue, 0.3, 0.22, 0.3).scaled(1, 1, 0.6).at(0, -0.33, 0),
    pillow(PAINT.gold, 0.54, 0.1, 0.34).at(0, -0.19, 0),
  );
}

function mitten(): Part {
  const leather = glossy(PAINT.red);
  return group(
    ball(leather, 0.2, 0.22, 0.15).at(0, 0.02, 0),
    ball(leather, 0.08, 0.12, 0.08).at(-0.17, -0.05, 0.07),
    pillow(PAINT.white, 0.26, 0.1, 0.2).at(0, -0.22, 0),
  );
}

const LIGHTNING = outlineOf(0.16, 0.5, -0.3, -0.08, -0.04, -0.08, -0.16, -0.5, 0.3, 0.1, 0.04, 0.1);

export default {
  'boon-knockOn': icon(() => [
    put(impact(), 0, 0.2, 0.75, 0, -1),
    put(zombie(), -0.26, -0.12, 0.5, 18),
    put(zombie(true), 0.27, -0.06, 0.5, 32),
  ]),
  'boon-ramBolts': icon(() => [
    put(zombie(true), 0.27, 0.2, 0.5, 35, -1),
    put(impact(), 0.08, 0.04, 0.5),
    put(dart(arrowhead().scaled(1.4), PAINT.blue).scaled(1.35, 1, 1), -0.17, -0.17, 0.78, 50, 1),
  ]),
  'boon-overwatch': icon(() => [put(turret(), 0, 0.04, 0.95), put(eye(), 0, -0.14, 0.8, 0, 1)]),
  'boon-secondWind': icon(() => [
    put(arcArrow(glossy('#8fe8ff'), 285), 0, 0, 0.95, -70),
    put(slab(glowing('#fff6a0'), LIGHTNING, 0.1), 0, 0, 0.72, 0, 1),
  ]),
  'boon-heavyHands': icon(() => [
    put(impact(), 0.2, 0.22, 0.7, 0, -1),
    put(gauntlet(), -0.05, -0.05, 0.88, 40),
  ]),
  'boon-hardLanding': icon(() => [
    put(impact().scaled(1.25, 0.8, 1), 0, -0.14, 0.9, 0, -1),
    put(zombie(true), 0, 0.1, 0.6, 165),
    bothSides((side) =>
      put(box(PAINT.stone, 0.46, 0.2, 0.3), side * 0.23, -0.32, 1, -side * 16, 1),
    ),
  ]),
  'boon-shockwave': icon(() => [
    put(hoop(glowing('#fff27a'), 0.34, 0.035), 0, 0, 1, 0, -1),
    put(
      radiating(4, () => put(pointer(WHITE), 0, 0.42, 0.38)),
      0,
      0,
      1,
      45,
    ),
    put(stone('#a3a5bb'), 0, 0, 0.5),
  ]),
  'boon-ringingEars': icon(() => [
    put(zombie(true), 0, -0.13, 0.7, -8),
    put(band(glowing(PAINT.white), 0.42, 0.03).turned(20), 0, 0.28, 1, -8),
    put(star(glowing('#fff27a'), 5), -0.36, 0.22, 0.36, -15, 2),
    put(star(glowing('#fff27a'), 5), 0.02, 0.42, 0.3, 0, 2),
    put(star(glowing('#fff27a'), 5), 0.36, 0.3, 0.36, 15, 2),
  ]),
  'boon-bluntArrows': icon(() => put(dart(mitten().at(0, -0.05, 0), PAINT.white), 0, 0, 1.2, 55)),
  'boon-rebound': icon(() => [
    put(wall(1, 4), 0.3, 0, 0.95, 0, -1),
    put(impact(), 0.15, 0, 0.5),
    put(arcArrow(WHITE, 185).scaled(1.1, 0.9, 1), -0.2, -0.02, 0.72, 90, 1),
  ]),
} satisfies Icons;
