import type { Icons } from '../../kit/definitions';
import { glossy, glowing, PAINT, TINTS, tintOf } from '../../kit/palette';
import { around, bothSides, group, times, type Part } from '../../kit/part';
import { ball, band, box, cone, cylinder, hoop, slab, symmetric } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import {
  arcArrow,
  blade,
  dart,
  drop,
  flame,
  impact,
  put,
  stone,
  wall,
  zombie,
} from '../../models/boons/motifs';
import { fromAbove, shove, turf } from '../../models/props/abilityMotifs';
import { radiating, star } from '../../models/props/emblems';
import { BREWS, flask } from '../../models/props/flasks';
import { TOKENS } from '../../models/props/tokens';
import { coil, harpoon, net, rope } from '../../models/props/whaling';

const YELLOW = glossy(PAINT.yellow);

/** One unit long, centred, and pointing up. */
function stoutHarpoon(): Part {
  return group(harpoon().scaled(1.6, 0.85, 1).at(0, -0.2, 0));
}

function grapnel(): Part {
  return group(
    cylinder(PAINT.steel, 0.055, 0.7).at(0, -0.02, 0),
    cone(PAINT.steel, 0.11, 0.22).at(0, 0.42, 0),
    hoop(PAINT.iron, 0.08, 0.035).at(0, -0.42, 0),
    bothSides((side) => [
      hoop(PAINT.steel, 0.17, 0.055, 180).at(side * 0.17, 0.12, 0),
      cone(PAINT.steel, 0.1, 0.22)
        .at(side * 0.34, 0.02, 0)
        .turned(180),
    ]),
  );
}

function jaws(): Part {
  return group(
    group(
      cylinder(PAINT.darkWood, 0.46, 0.1),
      band(PAINT.red, 0.46, 0.06).at(0, 0.03, 0),
      around(6, () => cone(PAINT.steel, 0.1, 0.4).at(0, 0.24, 0.3)).turned(0, 30),
      cone(PAINT.steel, 0.12, 0.62).at(0, 0.34, 0),
    ).turned(26),
  );
}

function puddle(): Part {
  return group(
    ball(BREWS.oil, 0.5, 0.23, 0.08),
    ball(BREWS.oil, 0.24, 0.13, 0.08).at(0.22, -0.17, 0),
    ball(BREWS.oil, 0.12, 0.07, 0.06).at(-0.34, -0.27, 0),
    hoop(glowing('#c9b4ff'), 0.25, 0.035).scaled(1, 0.42, 0.4).at(0.04, 0, 0.08),
  );
}

/** Four arrows on the diagonals, which point out from the middle unless they are turned. */
function fourWays(turn: number): Part {
  return radiating(4, () => put(shove(), 0, 0.52, 0.42, turn, 1)).turned(0, 0, 45);
}

export default {
  lunge: sunlit(() => [
    put(arcArrow(YELLOW, 120).scaled(-1, 1, 1), -0.04, -0.02, 1.05, 10, -1),
    put(blade(), -0.17, -0.1, 0.85, 112, 1),
    put(zombie(), 0.3, -0.34, 0.42),
  ]),
  stagger: sunlit(() => [
    put(zombie(true), 0.1, -0.22, 0.66, 12, -1),
    put(blade(), -0.3, 0.26, 0.8, -34, 1),
    [0.14, 0.42].map((x) => put(star(YELLOW, 5), x, 0.4 - x * 0.45, 0.32, x * 60, 1)),
  ]),
  pierce: sunlit(() => [
    put(zombie(true), -0.2, -0.04, 0.5, 0, -1),
    put(zombie(true), 0.18, 0.24, 0.5, 0, -2),
    put(dart().scaled(1, 1.3, 1), 0.04, -0.04, 1.1, 54, 1),
  ]),
  snare: sunlit(jaws),
  aegis: sunlit(TOKENS.aegis),
  heave: sunlit(() => [
    put(arcArrow(YELLOW, 170), 0, -0.34, 1.05, 0, -1),
    put(zombie(true), 0.05, 0.22, 0.56, -150, 1),
  ]),

  harpoon: sunlit(() => [
    put(coil(0.24), 0.16, -0.2, 1, 0, -1),
    put(stoutHarpoon(), 0, 0, 1.2, 45),
  ]),
  reel: sunlit(() => [
    rope(0.04, (along) => [-0.42 + along * 0.4, -0.2 + along * 0.26, -0.1]),
    put(stoutHarpoon(), -0.08, 0.06, 0.7, 58, 1),
    put(zombie(true), 0.3, 0.26, 0.52, 14),
    put(shove(), 0.08, -0.3, 0.56, -120, 1),
  ]),
  grapple: sunlit(() => [
    rope(
      0.045,
      (along) => [-0.16 - 0.3 * Math.sin(along * 3.6), -0.12 - 0.4 * along ** 0.8, 0],
      10,
    ),
    put(grapnel(), 0.1, 0.14, 0.92, 42),
  ]),
  net: sunlit(net),
  trawl: sunlit(() => [put(net(), 0, 0, 0.82, 30), fourWays(180)]),

  vial: sunlit(() => [put(flask(), -0.08, -0.1, 1, 22), put(drop(BREWS.oil), 0.42, 0.06, 0.32)]),
  blaze: sunlit(() => [
    put(flame(), 0, 0.1, 1.15, 0, -1.5),
    put(flask(BREWS.oil), 0, -0.22, 0.62, 14),
  ]),
  swap: sunlit(() => [
    put(arcArrow(glossy('#ff6fe0'), 125), 0, 0, 1, -18),
    put(arcArrow(YELLOW, 125), 0, 0, 1, 162),
    put(flask(BREWS.spirit), 0, -0.07, 0.52),
  ]),
  slick: sunlit(() => [
    put(puddle(), 0, -0.22, 1.05),
    put(flask(), -0.24, 0.34, 0.5, 112, 1),
    put(drop(BREWS.oil), 0.14, 0.04, 0.28, 0, 1),
  ]),
  scatter: sunlit(() => [
    put(impact(), 0, 0, 0.86, 22, -1),
    put(flask(BREWS.spirit), 0, -0.06, 0.5),
    fourWays(0),
  ]),

  raise: sunlit(() => [
    put(fromAbove(turf(0.62, 0.5)), 0, -0.02, 1, 0, -2),
    put(shove(), 0, 0.28, 0.62, 0, 1),
  ]),
  sink: sunlit(() => [
    put(
      fromAbove(
        box(PAINT.ink, 0.6, 0.04, 0.6).at(0, -0.16, 0),
        around(4, () => [
          box(PAINT.darkWood, 0.72, 0.16, 0.08).at(0, -0.11, 0.32),
          box(TINTS.leaf[1], 0.76, 0.07, 0.11).at(0, -0.02, 0.33),
        ]),
      ),
      0,
      -0.16,
      1,
      0,
      -2,
    ),
    put(shove(), 0, 0.16, 0.7, 180, 1),
  ]),
  barricade: sunlit(() => [
    put(impact().scaled(1.3, 0.55, 1), 0, -0.34, 0.9, 0, -2),
    put(wall(3, 4), 0, 0.08, 0.88),
  ]),
  rockslide: sunlit(() => [
    slab(PAINT.wood, symmetric(0, 0.55, 0.55, 0), 0.1)
      .at(-0.12, -0.08, -0.4)
      .scaled(1.1, 0.95, 1)
      .turned(0, 0, 135),
    times(3, (rock) =>
      put(
        stone(tintOf(TINTS.rock, rock)),
        -0.3 + rock * 0.27 + rock * rock * 0.012,
        0.38 - rock * 0.28,
        0.26 + rock * 0.14,
        rock * 70,
        rock / 2,
      ),
    ),
    put(shove(), 0.26, 0.32, 0.4, 135),
  ]),
} satisfies Icons;
