import type { Atlas } from '../kit/definitions';
import { enemyAtlas } from '../models/horde/hordeClips';
import { shambler } from '../models/horde/shambler';

export default enemyAtlas({
  name: 'shambler',
  model: shambler,
  stance: {
    lean: 10,
    nod: -8,
    cock: 8,
    rightRaise: 92,
    leftRaise: 76,
    rightSpread: 10,
    leftSpread: 14,
  },
  windUp: {
    lean: -14,
    nod: 6,
    squash: -0.05,
    straddle: 12,
    shout: 1,
    rightRaise: 160,
    leftRaise: 150,
    rightSpread: 36,
    leftSpread: 36,
    rightStretch: 0.45,
    leftStretch: 0.45,
  },
  strike: {
    lunge: 0.22,
    lean: 30,
    nod: -18,
    rightKick: 34,
    leftKick: -30,
    shout: 1,
    rightRaise: 85,
    leftRaise: 80,
    rightCross: 14,
    leftCross: 14,
    rightStretch: 0.35,
    leftStretch: 0.35,
  },
}) satisfies Atlas;
