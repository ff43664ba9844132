import type { Icons } from '../../kit/definitions';
import { bothSides, group } from '../../kit/part';
import { sunlit } from '../../kit/stills';
import { BRAZIER } from '../../models/buildings/brazier';
import { assembled } from '../../models/buildings/building';
import { OIL_BARREL } from '../../models/buildings/oilBarrel';
import { sprungPlate } from '../../models/buildings/springPlate';
import { crowHead } from '../../models/horde/crow';
import { diggerHead } from '../../models/horde/digger';
import { drum, drummerHead, drumstick } from '../../models/horde/drummer';
import { combine } from '../../models/people/pose';

export default {
  springPlate: { model: sprungPlate, pitch: 22, yaw: -52 },
  brazier: { model: () => assembled(BRAZIER).scaled(1.3, 1, 1.3), yaw: 0 },
  oilBarrel: { model: () => assembled(OIL_BARREL), pitch: 22, yaw: -8 },
  drummer: sunlit(
    () => [
      drummerHead(combine()),
      drum().scaled(1.1, 0.7, 0.8).at(0, -0.14, 0.14).turned(12),
      bothSides((side) =>
        group(drumstick())
          .at(side * 0.36, 0.06, 0.2)
          .turned(0, 0, -side * 24),
      ),
    ],
    4,
    -10,
  ),
  digger: sunlit(() => diggerHead(combine()), 4, -20),
  crow: sunlit(() => crowHead(combine({ shout: 0.4 })), 4, -32),
} satisfies Icons;
