import { PAINT, tintOf, type Paint, type Tints } from '../../kit/palette';
import { around, group, times, type Part } from '../../kit/part';
import { ball, cone, cylinder, outlineOf, slab, taper } from '../../kit/shapes';
import { block } from './runnerClips';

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
