import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { bossAtlas } from '../models/horde/bossClips';
import { mireKing } from '../models/horde/mireKing';
import { armSwing, bothArms, stride } from '../models/people/gaits';
import { blend, combine, type Pose } from '../models/people/pose';

const STANCE: Pose = {
  rightRaise: 30,
  rightCross: -58,
  rightElbow: 60,
  rightWrist: 6,
  leftRaise: 10,
  leftSpread: 22,
  leftElbow: 28,
  lean: 3,
  straddle: 6,
};
const SUMMONING: Pose = {
  ...bothArms({ raise: 120, spread: 34, elbow: 20 }),
  rightWrist: 50,
  lean: -10,
  nod: -8,
  squash: -0.05,
  straddle: 16,
  shout: 1,
  swell: 1,
};

export default bossAtlas({
  name: 'mireKing',
  model: mireKing,
  size: 1.38,
  stance: STANCE,
  gait: (time) => combine(stride(time, 0.7), armSwing(time, 12), { roll: 6 * wave(time, 0.2) }),
  windUp: {
    ...STANCE,
    rightRaise: 140,
    rightCross: -20,
    rightElbow: 40,
    rightWrist: 30,
    leftRaise: 50,
    lean: -10,
    twist: -16,
    straddle: 14,
    shout: 1,
  },
  strike: {
    ...STANCE,
    rightRaise: 70,
    rightCross: 14,
    rightElbow: 0,
    rightWrist: 62,
    leftRaise: -24,
    lunge: 0.04,
    lean: 26,
    twist: 16,
    nod: -22,
    squash: 0.08,
    straddle: 20,
    shout: 1,
  },
  special: [
    combine(STANCE, { squash: 0.12, lean: 18, nod: 10, swell: 0.55 }),
    { ...blend(STANCE, SUMMONING, 0.6), swell: 0.75 },
    combine(SUMMONING, { lift: 0.06, swell: 0.3 }),
    SUMMONING,
  ],
  recoil: combine(STANCE, {
    lunge: -0.08,
    lean: -18,
    nod: -12,
    leftSpread: 30,
    leftRaise: 50,
    wince: 1,
    shout: 1,
  }),
  fallen: {
    ...bothArms({ spread: 40 }),
    rightWrist: 10,
    lift: -0.2,
    lean: 16,
    nod: 26,
    cock: 18,
    rightKick: 84,
    leftKick: 84,
    straddle: 24,
    squash: 0.12,
    wince: 1,
  },
}) satisfies Atlas;
