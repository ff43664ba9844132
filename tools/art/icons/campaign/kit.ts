import type { Icons } from '../../kit/definitions';
import { glossy, PAINT } from '../../kit/palette';
import { bothSides, group } from '../../kit/part';
import { block } from '../../models/runner/runnerClips';
import { sunlit } from '../../kit/stills';
import { star } from '../../models/props/emblems';

/** A times sign on a star. */
const flair = sunlit(() =>
  group(
    star(glossy(PAINT.orange), 8, 0.72),
    bothSides((side) =>
      block(PAINT.white, 0.5, 0.13, 0.1)
        .at(0, 0, 0.06)
        .turned(0, 0, side * 45),
    ),
  ),
);

export default { flair } satisfies Icons;
