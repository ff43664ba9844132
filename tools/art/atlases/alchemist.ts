import { late, type Atlas } from '../kit/definitions';
import { flying } from '../kit/tacticsClips';
import { alchemist } from '../models/people/alchemist';
import { blow, heroAtlas, type Hero } from '../models/people/heroClips';
import { blend, keyframes, type Pose } from '../models/people/pose';
import { flask } from '../models/props/flasks';

const SPARE_FLASK: Pose = { leftRaise: 20, leftElbow: 65, leftCross: -45, leftSpread: 14 };
const GUARD: Pose = {
  ...SPARE_FLASK,
  straddle: 6,
  cock: -4,
  rightRaise: 45,
  rightElbow: 50,
  rightCross: -62,
  rightStretch: 0.45,
};
const STEP_IN: Pose = { pull: 1, leftKick: 30, leftKnee: 20, rightKick: -34, cape: 55, shout: 1 };

/** Underarm. */
const TOSSED: Pose = {
  ...SPARE_FLASK,
  ...STEP_IN,
  lunge: 0.13,
  lean: 8,
  twist: 22,
  look: -18,
  rightRaise: 105,
  rightStretch: 0.7,
};
const attack = blow(
  GUARD,
  {
    ...SPARE_FLASK,
    lunge: -0.06,
    lean: 14,
    nod: -12,
    twist: -32,
    look: 28,
    squash: 0.1,
    leftKick: 22,
    rightRaise: -50,
    rightSpread: 42,
    rightWrist: -110,
    rightStretch: 0.6,
  },
  TOSSED,
  { ...TOSSED, lean: -4, squash: -0.06, rightRaise: 135, rightSpread: 26, cape: 25 },
);

const ALOFT: Pose = {
  ...SPARE_FLASK,
  squash: -0.08,
  rightRaise: 160,
  rightSpread: 62,
  rightCant: 62,
  rightWrist: 70,
  rightStretch: 1.3,
};
const LOBBED: Pose = {
  ...STEP_IN,
  lunge: 0.18,
  twist: 28,
  look: -22,
  nod: -18,
  rightStretch: 0.9,
  leftRaise: -40,
  leftSpread: 45,
  leftWrist: -90,
};
const blaze = keyframes(
  [0, { ...GUARD, trail: 1, squash: 0.14, straddle: 14, rightStretch: 0.7 }],
  [
    0.25,
    {
      ...ALOFT,
      trail: 1,
      lunge: -0.1,
      lean: -22,
      twist: -24,
      look: 20,
      leftKick: 55,
      rightRaise: 185,
    },
  ],
  [
    0.5,
    { ...LOBBED, lift: 0.12, lean: 16, squash: -0.06, rightRaise: 140, rightSpread: 20, cape: 80 },
  ],
  [0.75, { ...LOBBED, lean: 34, squash: 0.1, rightRaise: 75, rightKick: -55, cape: 35 }],
  [1, blend(LOBBED, GUARD, 0.7)],
);

const SMASHED: Pose = {
  ...SPARE_FLASK,
  pull: 1,
  lean: 24,
  squash: 0.14,
  straddle: 20,
  rightRaise: 42,
  rightStretch: 0.7,
  wince: 1,
  shout: 1,
};
const swap = keyframes(
  [0, blend(GUARD, ALOFT, 0.55)],
  [0.25, { ...ALOFT, lift: 0.1, nod: 10, leftKick: 40, leftKnee: 60 }],
  [0.5, { ...SMASHED, swell: 0.5 }],
  [
    0.75,
    {
      ...SMASHED,
      swell: 1.2,
      lift: 0.12,
      lean: -6,
      squash: -0.12,
      straddle: 4,
      rightSpread: 70,
      cape: 60,
    },
  ],
  [1, { ...GUARD, squash: 0.08 }],
);

const ALCHEMIST: Hero = {
  name: 'alchemist',
  model: alchemist,
  guard: GUARD,
  reach: {
    nod: 14,
    squash: 0.07,
    rightRaise: 30,
    rightCross: 45,
    rightElbow: 30,
    leftRaise: 30,
    leftCross: 45,
    leftElbow: 30,
  },
  flourish: { ...ALOFT, cock: 8, cape: 24 },
  blows: { attack, blaze, swap },
  missiles: late(null, { 'props/vial': flying(() => flask().scaled(0.42).at(0, -0.05, 0)) }),
};

export default heroAtlas(ALCHEMIST, 'mail') satisfies Atlas;
