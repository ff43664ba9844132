import type { Icons } from '../../kit/definitions';
import { sunlit } from '../../kit/stills';
import { BADGE_MODELS } from '../../models/props/badges';

export default {
  armoured: sunlit(BADGE_MODELS.armoured),
  swift: sunlit(BADGE_MODELS.swift),
  rallying: sunlit(BADGE_MODELS.rallying),
} satisfies Icons;
