import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { enemyAtlas, waddle } from '../models/horde/hordeClips';
import { spitter } from '../models/horde/spitter';
import { bothArms } from '../models/people/gaits';
import { combine } from '../models/people/pose';

export default enemyAtlas({
  name: 'spitter',
  model: spitter,
  stance: { ...bothArms({ raise: 20, spread: 34, elbow: 70 }), lean: 10, nod: -10, straddle: 12 },
  gait: (time) => combine(waddle(time), { swell: 0.15 * wave(time * 2, 0.2) }),
  windUp: {
    ...bothArms({ raise: 10, spread: 65, elbow: 60 }),
    lunge: -0.06,
    lean: -14,
    nod: -4,
    squash: -0.08,
    straddle: 16,
    swell: 1,
  },
  strike: {
    ...bothArms({ raise: -45, spread: 45 }),
    lunge: 0.12,
    lean: 32,
    nod: -36,
    straddle: 16,
    swell: -0.35,
    shout: 1,
  },
}) satisfies Atlas;
