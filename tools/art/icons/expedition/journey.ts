import type { Icons } from '../../kit/definitions';
import { sunlit } from '../../kit/stills';
import {
  blueprint,
  compass,
  film,
  laurel,
  repairs,
  wagon,
  waxSeal,
} from '../../models/props/journey';

export default {
  blueprint: sunlit(blueprint),
  caravan: sunlit(wagon, 10, 24),
  repairs: sunlit(repairs),
  laurel: sunlit(laurel),
  stamp: sunlit(waxSeal),
  film: sunlit(film),
  compass: sunlit(compass),
} satisfies Icons;
