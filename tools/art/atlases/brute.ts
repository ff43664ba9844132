import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { brute } from '../models/horde/brute';
import { enemyAtlas } from '../models/horde/hordeClips';
import { armSwing, bothArms, stride } from '../models/people/gaits';
import { combine } from '../models/people/pose';

export default enemyAtlas({
  name: 'brute',
  model: brute,
  stance: { ...bothArms({ raise: 12, spread: 18, elbow: 26 }), lean: 10, nod: -8, straddle: 6 },
  gait: (time) => combine(stride(time, 0.8), armSwing(time, 26), { roll: 7 * wave(time, 0.2) }),
  windUp: {
    ...bothArms({ raise: 150, spread: 16, elbow: 30 }),
    lean: -12,
    nod: 4,
    squash: -0.04,
    straddle: 14,
    shout: 1,
  },
  strike: {
    ...bothArms({ raise: 72, spread: -18, stretch: 0.15 }),
    lunge: 0.12,
    lean: 36,
    nod: -28,
    squash: 0.08,
    straddle: 20,
    shout: 1,
  },
}) satisfies Atlas;
