import type { Atlas } from '../kit/definitions';
import { standing } from '../kit/tacticsClips';
import { iceCage } from '../models/props/ice';

/** Drawn over a frozen weapon, a little see-through: `tall` fits one cell and `wide` four. */
export default {
  clips: {
    'ice/tall': standing(() => iceCage(0.36, 1.7)),
    'ice/wide': standing(() => iceCage(0.72, 0.95)),
  },
} satisfies Atlas;
