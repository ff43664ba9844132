import type { Atlas } from '../kit/definitions';
import { blow, heroAtlas, type Hero } from '../models/people/heroClips';
import { knight } from '../models/people/knight';
import { keyframes, type Pose } from '../models/people/pose';

const SHIELD_UP: Pose = { leftRaise: 30, leftElbow: 55, leftSpread: 14, leftCross: -8 };
const SHIELD_ASIDE: Pose = { leftRaise: 20, leftElbow: 60, leftCross: -50, leftSpread: 20 };
const STEP_IN: Pose = {
  lunge: 0.2,
  rightKick: 42,
  rightKnee: 30,
  leftKick: -36,
  cape: 55,
  shout: 1,
};
const GUARD: Pose = {
  ...SHIELD_UP,
  squash: 0.02,
  straddle: 5,
  rightRaise: 28,
  rightElbow: 55,
  rightWrist: 34,
  rightCross: -98,
  rightSpread: 10,
  rightStretch: 0.2,
};
const SWORD_OUT: Pose = {
  ...SHIELD_ASIDE,
  rightRaise: 88,
  rightWrist: 85,
  rightStretch: 0.3,
  edge: 90,
  straddle: 16,
  cape: 60,
  shout: 1,
};

const attack = blow(
  GUARD,
  {
    ...SHIELD_UP,
    lunge: -0.07,
    lean: -14,
    twist: -35,
    look: 28,
    squash: -0.07,
    leftKick: 24,
    rightRaise: 160,
    rightSpread: 48,
    rightElbow: 10,
    rightWrist: 50,
    rightStretch: 0.7,
    edge: 60,
  },
  {
    ...SHIELD_ASIDE,
    ...STEP_IN,
    lean: 18,
    twist: 25,
    look: -20,
    nod: -10,
    rightRaise: 92,
    rightCross: -14,
    rightWrist: 70,
    trail: 1,
    rightStretch: 0.45,
  },
  {
    ...SHIELD_ASIDE,
    ...STEP_IN,
    lean: 24,
    twist: 42,
    look: -30,
    nod: -12,
    squash: 0.1,
    cape: 30,
    rightRaise: 62,
    rightCross: 8,
    rightWrist: 62,
    rightStretch: 0.25,
  },
);

const SHIELD_RAM: Pose = {
  ...GUARD,
  ...STEP_IN,
  twist: -38,
  look: 32,
  nod: -8,
  leftRaise: 92,
  leftElbow: 10,
  leftCross: -16,
  leftSpread: 0,
  leftStretch: 0.45,
  rightRaise: -25,
  rightCross: -30,
};
const bash = blow(
  GUARD,
  {
    ...GUARD,
    lunge: -0.13,
    lean: 6,
    twist: 42,
    look: -36,
    squash: 0.13,
    straddle: 14,
    leftRaise: 0,
    leftElbow: 85,
    leftCross: 45,
  },
  { ...SHIELD_RAM, lunge: 0.3, lean: 14, squash: -0.05 },
  { ...SHIELD_RAM, lunge: 0.26, lean: 8, squash: 0.08, cape: 25 },
);

const sweep = keyframes(
  [0, { ...GUARD, twist: -40, look: 30, squash: 0.08, rightWrist: 60 }],
  [
    0.25,
    {
      ...SWORD_OUT,
      spin: -45,
      twist: -35,
      look: 50,
      squash: 0.14,
      rightCross: -60,
      cape: 10,
      shout: 0,
    },
  ],
  [0.5, { ...SWORD_OUT, spin: 25, lift: 0.09, lunge: 0.1, twist: 15, rightCross: -40, trail: 1 }],
  [
    0.75,
    {
      ...SWORD_OUT,
      spin: 95,
      lift: 0.04,
      lunge: 0.1,
      twist: 25,
      look: -30,
      rightCross: -10,
      trail: 1,
    },
  ],
  [1, { ...GUARD, spin: 30, squash: 0.08, cape: 25, rightWrist: 55 }],
);

export const KNIGHT: Hero = {
  name: 'knight',
  model: knight,
  guard: GUARD,
  reach: {
    twist: 24,
    nod: 10,
    squash: 0.07,
    rightRaise: 48,
    rightCross: 62,
    rightStretch: 0.5,
    leftSpread: 30,
    leftElbow: 40,
  },
  flourish: {
    ...SHIELD_UP,
    twist: -14,
    squash: -0.07,
    cape: 24,
    rightRaise: 135,
    rightCross: -90,
    rightWrist: 55,
    rightStretch: 0.7,
  },
  blows: { attack, bash, sweep },
};

export default heroAtlas(KNIGHT, 'mail') satisfies Atlas;
