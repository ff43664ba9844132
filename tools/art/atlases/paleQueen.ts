import type { Atlas } from '../kit/definitions';
import { wave } from '../kit/maths';
import { bossAtlas } from '../models/horde/bossClips';
import { paleQueen } from '../models/horde/paleQueen';
import { bothArms } from '../models/people/gaits';
import { blend, combine, type Pose } from '../models/people/pose';

const STANCE: Pose = {
  rightRaise: 30,
  rightCross: -88,
  rightElbow: 60,
  leftRaise: 10,
  leftSpread: 38,
  leftElbow: 40,
};
const CASTING: Pose = {
  ...bothArms({ raise: 100, spread: 50, stretch: 0.2 }),
  rightCross: -30,
  rightCant: 10,
  rightWrist: 14,
  lift: 0.12,
  lean: -10,
  nod: -8,
  shout: 1,
  swell: 1,
};

export default bossAtlas({
  name: 'paleQueen',
  model: paleQueen,
  size: 1.5,
  stance: STANCE,
  gait: (time) => ({
    lift: 0.05 + 0.03 * wave(time),
    lean: 8,
    tilt: 3 * wave(time, 0.25),
    leftRaise: -24 + 8 * wave(time),
    ripple: time * 2,
  }),
  windUp: {
    ...STANCE,
    rightRaise: 96,
    rightCross: -50,
    rightElbow: 24,
    rightWrist: 8,
    leftRaise: 70,
    lean: -10,
    twist: -16,
    swell: 0.6,
  },
  strike: {
    ...STANCE,
    rightRaise: 80,
    rightCross: 0,
    rightElbow: 0,
    rightWrist: 36,
    leftRaise: -30,
    lunge: 0.1,
    lean: 18,
    twist: 18,
    nod: -12,
    shout: 1,
    swell: 0.9,
  },
  special: [
    combine(STANCE, { squash: 0.08, lean: 14, nod: 12, leftCross: 50, swell: 0.55 }),
    { ...blend(STANCE, CASTING, 0.6), swell: 0.75 },
    combine(CASTING, { lift: 0.05, swell: 0.3 }),
    CASTING,
  ],
  recoil: combine(STANCE, { lunge: -0.08, lean: -20, nod: -12, leftRaise: 70, wince: 1, shout: 1 }),
  fallen: { ...STANCE, rightWrist: 50, squash: 0.45, lean: 30, nod: 26, cock: 16, wince: 1 },
}) satisfies Atlas;
