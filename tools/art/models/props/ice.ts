import { jitter } from '../../kit/maths';
import { glossy, PAINT, tintOf } from '../../kit/palette';
import { around, group, holdout, type Part } from '../../kit/part';
import { cylinder, lathe, lump, outlineOf } from '../../kit/shapes';

const ICE = ['#8fe4ff', '#c4f4ff', '#6ccbfa'];

/** Stands on the origin. */
export function shard(radius: number, height: number, seed: number): Part {
  const profile = outlineOf(0, 0, radius * 0.7, 0, radius, height * 0.68, 0, height);
  return lathe(glossy(tintOf(ICE, seed)), profile, 5);
}

/** Shards that close round a building, `reach` cells from its middle. Those behind it are cut away. */
export function iceCage(reach: number, height: number): Part {
  const count = Math.round(reach * 10 + 4);
  return group(
    holdout(cylinder(PAINT.stone, reach * 0.8, height * 2).at(0, height, 0)),
    around(count, (index) => [
      shard(0.2, height * (0.82 + jitter(0.2, index)), index)
        .at(0, 0, reach)
        .turned(-5, 0, jitter(6, index, 1)),
      shard(0.12, 0.55 + jitter(0.18, index, 2), index + 1)
        .at(0.14, 0, reach + 0.08)
        .turned(22, 0, jitter(14, index, 3)),
      lump('#f4fbff', 0.13, index).at(-0.06, 0.02, reach + 0.17),
    ]),
  );
}
