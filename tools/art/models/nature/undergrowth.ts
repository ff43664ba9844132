import { jitter } from '../../kit/maths';
import { PAINT, TINTS, tintOf, type Tints } from '../../kit/palette';
import { around, group, times, type Part } from '../../kit/part';
import { ball, cone, cylinder, dome, hoop, lump, rod } from '../../kit/shapes';
import { agave, barrelCacti, pricklyPear } from './cacti';
import { crystals } from './crystals';
import { pebbles, SNOW } from './rocks';

const GRASS = ['#5fb83c', '#8fd94e', '#a8e45c'];
const DEEP_GRASS = ['#3f9e42', '#54b444', '#6cc548'];
const BRAMBLE = ['#2f8a55', '#3f9f58', '#5aa84c'];
const STRAW = ['#c9a03c', '#f6e08a', '#a8923a'];
const SEDGE = ['#c9a468', '#e0c48c', '#a8865c'];
const CANE = '#8a4a4e';

function blades(tints: Tints, count: number, height: number): Part {
  return around(count, (blade) => {
    const length = height * (1 + jitter(0.3, blade, count));
    return group(cone(tintOf(tints, blade), 0.028, length, 4).at(0, length / 2, 0))
      .at(0, 0, 0.03)
      .turned(22 + jitter(14, count, blade));
  });
}

function flowers(petal: string, heart: string, count: number): Part {
  return group(
    blades(DEEP_GRASS, 6, 0.13),
    around(count, (flower) => {
      const height = 0.15 + jitter(0.05, flower, count);
      return [
        rod(PAINT.darkGreen, 0.008, [0, 0, 0.03], [0, height, 0.1]),
        group(
          around(5, () => ball(petal, 0.024, 0.012, 0.028).at(0, 0, 0.034)),
          ball(heart, 0.02).at(0, 0.008, 0),
        ).at(0, height, 0.1),
      ];
    }),
  );
}

function mushroom(cap: string): Part {
  return group(
    cylinder(PAINT.cream, 0.028, 0.1).at(0, 0.05, 0),
    dome(cap, 0.08, 0.065).at(0, 0.09, 0),
    around(5, () => ball(PAINT.white, 0.015).at(0, 0.135, 0.05)),
  );
}

function mushrooms(cap: string): Part {
  return group(
    mushroom(cap),
    mushroom(cap).scaled(0.65).at(0.12, 0, -0.01),
    blades(DEEP_GRASS, 4, 0.12).at(-0.08, 0, 0.04),
  );
}

export const TUFTS = {
  shortGrass: () => blades(GRASS, 6, 0.15),
  tallGrass: () => blades(DEEP_GRASS, 8, 0.22),
  twinGrass: () => group(blades(GRASS, 7, 0.19), blades(DEEP_GRASS, 5, 0.13).at(0.12, 0, -0.06)),
  darkGrass: () => blades(DEEP_GRASS, 5, 0.14),
  daisies: () => flowers(PAINT.white, PAINT.yellow, 3),
  buttercups: () => flowers(PAINT.yellow, PAINT.orange, 4),
  campions: () => flowers(PAINT.pink, PAINT.cream, 3),
  cornflowers: () => flowers('#8fb4ff', PAINT.cream, 2),
  toadstools: () => mushrooms(PAINT.red),
  chanterelles: () => mushrooms(PAINT.orange),
} satisfies Record<string, () => Part>;

export const CANYON_TUFTS = {
  straw: () => blades(STRAW, 7, 0.19),
  shortStraw: () => blades(STRAW, 5, 0.13),
  agave: () => agave().scaled(0.28),
  barrelCacti: () => barrelCacti().scaled(0.27),
  pricklyPear: () => pricklyPear().scaled(0.28).turned(0, 45),
  gravel: () => pebbles(3, 0.08, 1, ['#c9573f', '#e0794a', '#f0d2b4']),
  poppies: () => flowers(PAINT.red, PAINT.yellow, 2),
  twinStraw: () => group(blades(STRAW, 7, 0.17), blades(STRAW, 5, 0.12).at(0.12, 0, -0.06)),
} satisfies Record<string, () => Part>;

export const FROST_TUFTS = {
  sedge: () => blades(SEDGE, 6, 0.17),
  shortSedge: () => blades(SEDGE, 5, 0.12),
  drift: () => group(dome(SNOW, 0.13, 0.07), dome(SNOW, 0.08, 0.05).at(0.14, 0, -0.03)),
  stones: () => pebbles(2, 0.07, 2),
  ice: () => crystals(['#7cc8fa', '#58aaf0', '#dff6ff'], false).scaled(0.17).turned(0, 45),
  gentians: () => flowers('#6f7cf0', PAINT.cream, 2),
} satisfies Record<string, () => Part>;

export function bush(seed: number): Part {
  return around(3, (clump) =>
    lump(tintOf(TINTS.leaf, clump, seed), 0.12, clump + seed, 22).at(0, 0.1 + 0.04 * clump, 0.06),
  );
}

/** A thorny cane that arches out along +x. */
function cane(radius: number): Part {
  return group(
    hoop(CANE, radius, 0.016, 180),
    times(3, (thorn) =>
      group(cone(CANE, 0.022, 0.06, 4).at(0, radius + 0.035, 0)).turned(0, 0, 42 * thorn - 55),
    ),
  ).at(radius, 0, 0);
}

function bramble(seed: number): Part {
  return group(
    around(7, (leaf) =>
      group(ball(tintOf(BRAMBLE, leaf, seed), 0.05, 0.018, 0.095).at(0, 0, 0.1))
        .at(0, 0.02, 0)
        .turned(leaf % 2 === 0 ? -14 : -42),
    ),
    around(2, (index) => cane(0.115 + jitter(0.02, index, seed))),
    around(3, () => ball(PAINT.red, 0.026).at(0, 0.11, 0.03)),
  ).turned(0, seed * 70);
}

/** Low enough that whoever stands in it stays in plain sight. */
export function scrub(seed: number): Part {
  return group(
    around(3, (clump) => [
      bramble(seed * 3 + clump)
        .scaled(1.05 + jitter(0.15, clump, seed))
        .at(0, 0, 0.28),
      lump(tintOf(TINTS.rock, clump, seed), 0.09 + jitter(0.03, seed, clump), clump + seed, 14).at(
        0.3,
        0.03,
        0.17,
      ),
    ]),
  ).turned(0, seed * 33);
}
