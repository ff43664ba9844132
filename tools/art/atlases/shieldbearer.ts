import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { enemyAtlas } from '../models/horde/hordeClips';
import { shieldbearer } from '../models/horde/shieldbearer';
import { stride } from '../models/people/gaits';
import { combine, type Pose } from '../models/people/pose';

const BEHIND_DOOR: Pose = {
  leftRaise: 42,
  leftElbow: 54,
  straddle: 8,
  rightSpread: 28,
  rightElbow: 60,
};

export default enemyAtlas({
  name: 'shieldbearer',
  model: shieldbearer,
  stance: { ...BEHIND_DOOR, lean: 4, nod: -4 },
  gait: (time) =>
    combine(stride(time, 0.75), { roll: 4 * wave(time, 0.2), rightRaise: -30 * wave(time) }),
  windUp: {
    ...BEHIND_DOOR,
    lunge: -0.12,
    lean: -12,
    twist: 30,
    look: -28,
    nod: 10,
    squash: 0.06,
    shout: 1,
    rightRaise: 120,
    rightSpread: 50,
    rightStretch: 0.3,
  },
  strike: {
    lunge: 0.22,
    lean: 18,
    nod: -14,
    twist: -14,
    leftKick: 36,
    rightKick: -34,
    shout: 1,
    leftRaise: 100,
    leftStretch: 0.25,
    leftCross: -10,
    rightRaise: -40,
    rightSpread: 30,
  },
}) satisfies Atlas;
