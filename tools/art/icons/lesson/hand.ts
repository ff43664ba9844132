import type { Icons } from '../../kit/definitions';
import { sunlit } from '../../kit/stills';
import { pointingHand } from '../../models/props/trinkets';

export default { hand: sunlit(pointingHand, 4, -6) } satisfies Icons;
