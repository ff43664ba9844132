import { jitter } from '../../kit/maths';
import { glowing, PAINT, tintOf, type Paint, type Tints } from '../../kit/palette';
import { around, group, times, type Part, type Pieces } from '../../kit/part';
import { ball, cone, cylinder, lump, outlineOf, slab, taper } from '../../kit/shapes';
import { block } from './runnerClips';

/** What a region's land is made of. */
export interface Geology {
  readonly rock: Tints;
  readonly cover: string;
  /** Where it meets the sea. */
  readonly surf: string;
}

/** A stack of rock in strata, with ground on top. */
function ledge({ rock, cover }: Geology, radius: number, height: number, seed: number): Part {
  const strata = Math.max(2, Math.round(height / 0.95));
  const thickness = height / strata;
  return group(
    times(strata, (layer) => {
      const girth = radius * (1.12 - (0.14 * layer) / strata + jitter(0.05, layer, seed));
      return taper(tintOf(rock, layer, seed), girth, girth * 0.93, thickness, 7)
        .at(0, (layer + 0.5) * thickness, 0)
        .turned(0, seed * 31 + jitter(14, seed, layer));
    }),
    taper(cover, radius * 1.05, radius * 0.96, 0.34, 9)
      .at(0, height + 0.05, 0)
      .turned(0, seed * 17),
    around(11, (index) => {
      const size = radius * (0.2 + jitter(0.05, index, seed));
      return ball(cover, size, 0.24 + jitter(0.08, seed, index), size).at(
        0,
        height - 0.06,
        radius * 0.86,
      );
    }),
  );
}

/** A ledge that stands in the sea. */
export function crag(geology: Geology, radius: number, height: number, seed: number): Part {
  const surf = around(9, (index) => {
    const size = radius * (0.52 + jitter(0.12, index, seed));
    return ball(glowing(geology.surf), size, 0.04, size).at(0, 0.02, radius * 0.92);
  });
  return group(surf, ledge(geology, radius, height, seed));
}

/** What breaks up the face of a cliff. */
export function outcrops(geology: Geology): (() => Part)[] {
  return [
    () => ledge(geology, 1.15, 1.7, 1),
    () => boulders(geology.rock, 1.05, 4),
    () => ledge(geology, 0.9, 1.9, 2),
    () => boulders(geology.rock, 0.9, 7).turned(0, -100),
  ];
}

/** A broad crag with two small ones at its foot, and something standing on it. */
export function isle(
  geology: Geology,
  radius: number,
  height: number,
  seed: number,
  ...sights: Pieces[]
): Part {
  const side = seed % 2 ? 1 : -1;
  return group(
    crag(geology, radius, height, seed),
    crag(geology, radius * 0.45, height * 0.55, seed + 1).at(side * radius, 0, radius * 0.6),
    crag(geology, radius * 0.25, height * 0.3, seed + 2).at(-side * radius * 0.9, 0, radius * 0.95),
    group(sights).at(0, height + 0.2, 0),
  );
}

export function boulders(tints: Tints, size: number, seed: number): Part {
  return group(
    lump(tintOf(tints, seed), size, seed, 14).at(0, size * 0.45, 0),
    lump(tintOf(tints, seed, 1), size * 0.55, seed + 1, 12).at(size, size * 0.2, size * 0.45),
  );
}

export function conifer(tints: Tints, height: number, snow?: Paint): Part {
  const tiers = 4;
  return group(
    taper(PAINT.darkWood, 0.24, 0.18, height * 0.3, 7).at(0, height * 0.15, 0),
    times(tiers, (tier) => {
      const radius = height * (0.3 - tier * 0.055);
      const tall = height * 0.36;
      return group(
        cone(tints[Math.min(tier, tints.length - 1)] ?? PAINT.green, radius, tall, 8),
        snow !== undefined && cone(snow, radius * 0.8, tall * 0.76, 8).at(0, tall * 0.17, 0),
      )
        .at(0, height * (0.36 + tier * 0.16), 0)
        .turned(0, tier * 23);
    }),
  );
}

/** Courses of bricks round a core. */
export function roundTower(tints: Tints, radius: number, courses: number): Part {
  const [bricks, course] = [9, 0.42];
  return group(
    cylinder(PAINT.darkStone, radius * 0.9, courses * course).at(0, (courses * course) / 2, 0),
    times(courses, (level) =>
      around(bricks, (index) =>
        block(tintOf(tints, index, level), radius * 0.7, course * 0.97, 0.3).at(
          0,
          0,
          radius - 0.13,
        ),
      )
        .at(0, (level + 0.5) * course, 0)
        .turned(0, level * 20),
    ),
  );
}

/** One of the pair that flank the road into a region. */
export function gateTower(tints: Tints, roof: string, banner: string): Part {
  const pennant = outlineOf(-0.4, 0, -0.4, -1.7, 0, -1.35, 0.4, -1.7, 0.4, 0);
  return group(
    roundTower(tints, 1, 9),
    roundTower(tints, 1.25, 2).at(0, 3.7, 0),
    times(4, (tier) =>
      cone(roof, 1.5 - tier * 0.32, 1.1, 10)
        .at(0, 5 + tier * 0.42, 0)
        .turned(0, tier * 18),
    ),
    ball(PAINT.gold, 0.18).at(0, 6.9, 0),
    slab(banner, pennant, 0.06).at(0, 3.2, 1.12),
    block(PAINT.gold, 0.34, 0.34, 0.1).at(0, 2.45, 1.16).turned(0, 0, 45),
  );
}

export function lampPost(wood: Paint, light: Paint = PAINT.lamplight): Part {
  return group(
    block(PAINT.darkStone, 0.42, 0.3, 0.42).at(0, 0.15, 0),
    block(wood, 0.17, 1.7, 0.17).at(0, 1, 0),
    taper(light, 0.17, 0.25, 0.42, 6).at(0, 2, 0),
    cone(PAINT.iron, 0.3, 0.24, 6).at(0, 2.33, 0),
  );
}
