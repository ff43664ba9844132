import type { Icons } from '../../kit/definitions';
import { glossy, PAINT, tintOf, TINTS } from '../../kit/palette';
import { bothSides, group, row } from '../../kit/part';
import { box, hoop, pillow } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import { chevron, pointer } from '../../models/props/emblems';
import { firepot } from '../../models/props/supplies';
import { cache, cleaver, hoard, multiplierStar, springBoots } from '../../models/runner/rewards';

const WIND = glossy('#c9f1ff');

export default {
  cache: sunlit(cache, 14),
  hoard: sunlit(hoard, 14, -12),
  'multiplier-star': sunlit(multiplierStar),
  'power-cleaver': sunlit(cleaver),
  'power-boots': sunlit(springBoots),
  fork: sunlit(() =>
    bothSides((side) =>
      pointer(side < 0 ? PAINT.green : PAINT.purple)
        .at(side * 0.3, 0, side * 0.05)
        .turned(0, 0, -side * 36),
    ),
  ),
  ramp: sunlit(() =>
    [0, 1, 2].map((step) => chevron(step === 2 ? PAINT.white : PAINT.blue).at(0, step * 0.32, 0)),
  ),
  'twist-crumbling': sunlit(
    () =>
      row(3, 1.15, (slab) =>
        box(tintOf(TINTS.plank, slab), 0.34, 0.8, 0.12)
          .at(0, slab === 1 ? -0.3 : 0, 0)
          .turned(0, 0, [-10, 16, 8][slab]),
      ),
    10,
  ),
  'twist-gusts': sunlit(() =>
    [0, 1, 2].map((line) =>
      group(
        pillow(WIND, 0.75, 0.12, 0.12, 1).at(-0.37, 0, 0),
        hoop(WIND, 0.13, 0.06, 260).at(0, 0.13, 0).turned(0, 0, -90),
      ).at(line === 1 ? 0.3 : 0, line * 0.33, 0),
    ),
  ),
  'twist-barrage': sunlit(() => firepot().turned(0, 0, 35)),
} satisfies Icons;
