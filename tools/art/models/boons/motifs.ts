import { glossy, glowing, PAINT, tintOf, type Paint } from '../../kit/palette';
import { bothSides, group, row, times, type Part, type Pieces } from '../../kit/part';
import {
  ball,
  box,
  cone,
  cylinder,
  hoop,
  lump,
  outlineOf,
  pillow,
  slab,
  symmetric,
} from '../../kit/shapes';
import { SANDSTONE } from '../buildings/parts/masonry';
import { zombieHead } from '../horde/zombie';
import { combine } from '../people/pose';
import { radiating, star } from '../props/emblems';
import { shard } from '../props/ice';
import { sword } from '../props/weapons';

// What the boons' pictures are made of. Each is about one unit across, centred, and faces +z.

export const OIL = glossy('#3a2d55');

/** Places a motif in a picture. It is turned clockwise by `turn`, and `layer` brings it forward. */
export function put(motif: Pieces, x: number, y: number, size: number, turn = 0, layer = 0): Part {
  return group(motif)
    .scaled(size)
    .turned(0, 0, -turn)
    .at(x, y, layer * 0.25);
}

export function zombie(isHurt = false): Part {
  const head = zombieHead(PAINT.rot, combine({ wince: Number(isHurt), shout: 0.6 }));
  return group(head.scaled(1.75, 1.75, 1.2).at(0, -0.34, 0));
}

export function impact(): Part {
  return group(
    star(glowing(PAINT.red), 8, 0.55),
    star(glowing('#fff27a'), 8, 0.55).scaled(0.72).at(0, 0, 0.03),
  );
}

// prettier-ignore
const FLAME = outlineOf(
  0, -0.5, 0.2, -0.45, 0.34, -0.3, 0.38, -0.1, 0.33, 0.08, 0.3, 0.26, 0.19, 0.13, 0.15, 0.32,
  -0.04, 0.56, -0.07, 0.33, -0.18, 0.13, -0.29, 0.22, -0.33, 0.04, -0.38, -0.12, -0.34, -0.3,
  -0.2, -0.45,
);

/** Its colours run from the edge to the heart. */
export function flame(colours: readonly string[] = ['#ff7a24', '#ffc531', '#fff6c4']): Part {
  return group(
    colours.map((colour, layer) =>
      slab(glowing(colour), FLAME, 0.06)
        .scaled(1 - layer * 0.3)
        .at(0, -layer * 0.12, layer * 0.02),
    ),
  );
}

export function snowflake(): Part {
  const snow = glowing('#f4fcff');
  return radiating(6, () =>
    group(
      pillow(snow, 0.11, 0.52, 0.06, 1).at(0, 0.25, 0),
      bothSides((side) =>
        pillow(snow, 0.08, 0.2, 0.06, 1)
          .at(side * 0.07, 0.35, 0)
          .turned(0, 0, -side * 50),
      ),
    ),
  );
}

/** Points up. */
export function icicle(seed = 0): Part {
  return group(shard(0.22, 1, seed).at(0, -0.5, 0));
}

/** A stout arrow or bolt that points up. */
export function dart(head: Pieces = arrowhead(), vanes: Paint = PAINT.red): Part {
  return group(
    cylinder(PAINT.cutWood, 0.04, 0.8).at(0, -0.04, 0),
    slab(vanes, symmetric(0, -0.17, 0.13, -0.3, 0.13, -0.5, 0, -0.41), 0.05),
    group(head).at(0, 0.34, 0),
  );
}

export function arrowhead(paint: Paint = glossy('#eef5ff')): Part {
  return slab(paint, symmetric(0, 0.17, 0.14, -0.13, 0, -0.07), 0.1);
}

/** A stout sword that points up. */
export function blade(): Part {
  return group(group(sword().turned(0, 80)).scaled(1.7, 1.2, 1).at(0, -0.31, 0));
}

/** An arrow that runs anticlockwise from +x. */
export function arcArrow(paint: Paint, degrees: number): Part {
  const tip = slab(paint, symmetric(0, 0.24, 0.19, -0.03), 0.14).at(0.42, 0, 0);
  return group(hoop(paint, 0.42, 0.07, degrees), group(tip).turned(0, 0, degrees));
}

/** Trails something that moves toward +x. */
export function speedLines(): Part {
  return group(
    [0.7, 1, 0.6].map((length, line) =>
      pillow(glowing(PAINT.white), length, 0.13, 0.05, 1).at(
        0.5 - length / 2,
        0.32 - line * 0.32,
        0,
      ),
    ),
  );
}

export function stone(colour = '#c4c2cd'): Part {
  return lump(colour, 0.5, 3, 26).scaled(1, 1, 0.7);
}

/** Courses of stone, the top one with gaps. Each stone is a third of a unit wide. */
export function wall(stones: number, courses: number): Part {
  const [width, height] = [1 / 3, 0.24];
  const course = (level: number): Part => {
    const count = stones - (level % 2 === courses % 2 && stones > 1 ? 1 : 0);
    const isTop = level === courses - 1;
    const length = (stones * width) / count;
    return row(
      count,
      stones * width,
      (index) =>
        (!isTop || index % 2 === 0) &&
        box(tintOf(SANDSTONE, index, level), length - 0.02, height - 0.02, 0.22),
    ).at(0, (level - (courses - 1) / 2) * height, 0);
  };
  const mortar = box(PAINT.darkStone, stones * width - 0.04, (courses - 1) * height, 0.14);
  return group(group(times(courses, course), mortar.at(0, -height / 2, 0)).turned(8, 14));
}

export function turret(): Part {
  return group(
    group(
      box(tintOf(SANDSTONE, 1), 0.46, 0.7, 0.3).at(0, -0.15, 0),
      box(tintOf(SANDSTONE, 0), 0.66, 0.17, 0.38).at(0, 0.25, 0),
      row(3, 0.75, () => box(tintOf(SANDSTONE, 0), 0.16, 0.17, 0.38)).at(0, 0.4, 0),
      pillow(PAINT.navy, 0.13, 0.3, 0.13, 1).at(0, -0.1, 0.11),
    ).turned(6, 14),
  );
}

/** A pool lying on the ground. */
export function pool(paint: Paint, gleam: string): Part {
  return group(
    ball(paint, 0.5, 0.2, 0.08),
    ball(paint, 0.22, 0.12, 0.08).at(0.2, -0.13, 0),
    ball(glowing(gleam), 0.14, 0.03, 0.02).at(-0.2, -0.07, 0.08).turned(0, 0, -8),
  );
}

export function drop(paint: Paint): Part {
  return group(
    ball(paint, 0.34, 0.34, 0.2).at(0, -0.16, 0),
    cone(paint, 0.29, 0.52).scaled(1, 1, 0.58).at(0, 0.27, 0),
    ball(glowing(PAINT.white), 0.05, 0.1, 0.03).at(-0.16, -0.12, 0.18),
  );
}

export function sparkle(): Part {
  return star(glowing(PAINT.white), 4, 0.36);
}
