import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { climber } from '../models/horde/climber';
import { enemyAtlas } from '../models/horde/hordeClips';
import { armSwing, bothArms, stride } from '../models/people/gaits';
import { combine, type Pose } from '../models/people/pose';

const CROUCH: Pose = {
  lift: -0.05,
  straddle: 22,
  rightKick: 36,
  leftKick: 36,
  rightKnee: 56,
  leftKnee: 56,
};

export default enemyAtlas({
  name: 'climber',
  model: climber,
  stance: { ...CROUCH, ...bothArms({ raise: 40, spread: 50, elbow: 50 }), lean: 32, nod: -30 },
  gait: (time) =>
    combine(stride(time, 0.9), armSwing(time, 40), { roll: 7 * wave(time, 0.1), shout: 0.3 }),
  windUp: {
    ...CROUCH,
    ...bothArms({ raise: 125, spread: 55, elbow: 45 }),
    lunge: -0.06,
    lean: -6,
    nod: 6,
    shout: 1,
  },
  strike: {
    ...bothArms({ raise: 105, spread: -14, stretch: 0.1 }),
    lift: 0.08,
    lunge: 0.18,
    lean: 38,
    nod: -32,
    straddle: 20,
    rightKick: -30,
    leftKick: -20,
    shout: 1,
  },
}) satisfies Atlas;
