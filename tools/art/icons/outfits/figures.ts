import { ARMOUR_KINDS } from '../../../../src/systems/tactics/content/effects/armours';
import type { Icons } from '../../kit/definitions';
import { sunlit } from '../../kit/stills';
import { ARMS_EASY } from '../../models/people/gaits';
import { knight } from '../../models/people/knight';
import { ranger } from '../../models/people/ranger';
import { warden } from '../../models/people/warden';

/** Each hero in each armour, as `knight-plate`. */
export default Object.fromEntries(
  Object.entries({ knight, ranger, warden }).flatMap(([name, model]) =>
    ARMOUR_KINDS.map((armour) => [
      `${name}-${armour}`,
      sunlit(
        () =>
          model({ ...ARMS_EASY, straddle: 6, nod: 6 }, 'sheathed', armour).scaled(1.12, 1, 1.12),
        6,
        -16,
      ),
    ]),
  ),
) satisfies Icons;
