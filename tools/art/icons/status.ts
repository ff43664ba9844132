import type { Icons } from '../kit/definitions';
import { sunlit } from '../kit/stills';
import { heart, moon, skull, sun } from '../models/props/emblems';
import { boot, coin, hourglass, trophy, weight } from '../models/props/trinkets';

export default {
  heart: sunlit(heart, 6, -12),
  sun: sunlit(sun),
  moon: sunlit(moon),
  weight: sunlit(weight, 18, -24),
  boot: sunlit(boot, 12, 14),
  trophy: sunlit(trophy, 12),
  skull: sunlit(skull, 6, -8),
  hourglass: sunlit(() => hourglass().turned(0, 0, -10)),
  coin: sunlit(coin, 8, -16),
} satisfies Icons;
