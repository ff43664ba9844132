import type { Atlas } from '../kit/definitions';
import { twoHanded } from '../models/people/gaits';
import { blow, heroAtlas, type Hero } from '../models/people/heroClips';
import { blend, combine, keyframes, type Pose } from '../models/people/pose';
import { warden } from '../models/people/warden';

const GUARD: Pose = {
  straddle: 8,
  rightRaise: 68,
  rightSpread: 42,
  rightCant: 42,
  rightWrist: -62,
  rightStretch: 0.2,
  leftSpread: 30,
  leftElbow: 55,
};
const HEAVED_BACK: Pose = {
  lunge: -0.07,
  lean: -16,
  twist: -32,
  look: 26,
  squash: -0.08,
  leftKick: 30,
  rightRaise: 165,
  rightSpread: 42,
  rightWrist: 15,
  rightStretch: 0.5,
  leftRaise: 70,
  leftSpread: 30,
};
const HAMMER_ALOFT: Pose = {
  squash: -0.08,
  nod: -10,
  cape: 30,
  straddle: 10,
  rightRaise: 135,
  rightCross: -105,
  rightWrist: 52,
  rightStretch: 0.8,
  leftSpread: 60,
  leftRaise: 30,
};

const STEP_IN: Pose = {
  lunge: 0.14,
  nod: -14,
  leftKick: 36,
  leftKnee: 24,
  rightKick: -32,
  shout: 1,
};
const attack = blow(
  GUARD,
  HEAVED_BACK,
  { ...STEP_IN, ...twoHanded(88, 66), lean: 16, cape: 55, trail: 1 },
  { ...STEP_IN, ...twoHanded(80, 66), lean: 24, cape: 25, squash: 0.12 },
);

const BOWED: Pose = { ...GUARD, squash: 0.12, nod: 16, leftRaise: 45, leftCross: 55, wince: 1 };
const mend = keyframes(
  [0, blend(GUARD, BOWED, 0.6)],
  [0.25, { ...BOWED, swell: 0.1 }],
  [0.5, { ...HAMMER_ALOFT, lift: 0.1, shout: 1, swell: 0.6 }],
  [0.75, { ...HAMMER_ALOFT, lift: 0.05, squash: -0.02, swell: 1.2 }],
  [1, blend(HAMMER_ALOFT, GUARD, 0.7)],
);

const SLAM: Pose = {
  ...twoHanded(72, 62),
  lift: -0.04,
  lean: 26,
  nod: -20,
  straddle: 30,
  shout: 1,
};
const quake = keyframes(
  [0, { ...GUARD, squash: 0.18, lean: 12, straddle: 18 }],
  [0.25, combine(HEAVED_BACK, { lift: 0.34, leftKnee: 70, rightKnee: 70, leftKick: 25, shout: 1 })],
  [0.5, { ...SLAM, squash: 0.2, cape: 85, trail: 1 }],
  [0.75, { ...SLAM, squash: 0.06, cape: 40, wince: 1 }],
  [1, blend(SLAM, GUARD, 0.7)],
);

export const WARDEN: Hero = {
  name: 'warden',
  model: warden,
  guard: GUARD,
  reach: {
    twist: -24,
    look: -8,
    squash: 0.07,
    rightRaise: 175,
    rightSpread: 45,
    rightElbow: 50,
    rightStretch: 0.3,
    leftSpread: 30,
  },
  flourish: HAMMER_ALOFT,
  blows: { attack, mend, quake },
};

export default heroAtlas(WARDEN, 'mail') satisfies Atlas;
