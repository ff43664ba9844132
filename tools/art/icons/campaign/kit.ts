import type { Icons } from '../../kit/definitions';
import { glossy, PAINT } from '../../kit/palette';
import { group } from '../../kit/part';
import { pillow } from '../../kit/shapes';
import { sunlit } from '../../kit/stills';
import { star } from '../../models/props/emblems';

const TRAIL = [PAINT.red, PAINT.orange, PAINT.red];

/** A shooting star. */
const flair = sunlit(() =>
  group(
    star(glossy(PAINT.yellow), 5).turned(0, 0, 30),
    TRAIL.map((paint, streak) =>
      pillow(paint, 0.15, streak === 1 ? 0.95 : 0.7, 0.06, 1).at((streak - 1) * 0.19, -0.45, -0.1),
    ),
  ).turned(0, 0, -45),
);

export default { flair } satisfies Icons;
