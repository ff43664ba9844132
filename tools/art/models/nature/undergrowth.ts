import { jitter } from '../../kit/maths';
import { PAINT, TINTS, tintOf, type Tints } from '../../kit/palette';
import { around, group, times, type Part } from '../../kit/part';
import { ball, cone, cylinder, dome, hoop, lump, rod } from '../../kit/shapes';
import { pebbles } from './rocks';

const GRASS = ['#5fb83c', '#8fd94e', '#a8e45c'];
const DEEP_GRASS = ['#3f9e42', '#54b444', '#6cc548'];
const BRAMBLE = ['#5fa04a', '#7bb24a', '#529a54'];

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

export function bush(seed: number): Part {
  return around(3, (clump) =>
    lump(tintOf(TINTS.leaf, clump, seed), 0.12, clump + seed, 22).at(0, 0.1 + 0.04 * clump, 0.06),
  );
}

function bramble(seed: number): Part {
  return group(
    around(3, (clump) => [
      lump(tintOf(BRAMBLE, clump, seed), 0.1, clump + seed, 20).at(0, 0.06, 0.06),
      ball(seed % 2 === 0 ? PAINT.purple : PAINT.darkRed, 0.024).at(0.03, 0.155, 0.08),
    ]),
    group(
      hoop(PAINT.leather, 0.13, 0.014, 180),
      times(4, (thorn) =>
        group(cone(PAINT.bone, 0.018, 0.06, 4).at(0, 0.16, 0)).turned(0, 0, 35 * thorn - 70),
      ),
    ).at(0.12, 0.03, 0),
  ).turned(0, seed * 70);
}

/** Low enough that whoever stands in it stays in plain sight. */
export function scrub(seed: number): Part {
  return group(
    around(3, (bush) => [
      bramble(seed * 3 + bush)
        .scaled(1 + jitter(0.2, bush, seed))
        .at(0, 0, 0.25),
    ]),
    pebbles(4, 0.3, seed),
  ).turned(0, seed * 33);
}
