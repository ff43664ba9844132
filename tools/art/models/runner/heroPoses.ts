import { wave } from '../../kit/maths';
import { armSwing, stride } from '../people/gaits';
import { combine, keyframes, type Motion, type Pose } from '../people/pose';

const ARMS_READY: Pose = {
  rightSpread: 30,
  leftSpread: 26,
  rightElbow: 55,
  leftElbow: 60,
  rightWrist: 20,
  rightCross: -18,
  rightStretch: 0.15,
};
const ARMS_WIDE: Pose = {
  rightSpread: 95,
  leftSpread: 95,
  rightStretch: 0.4,
  leftStretch: 0.4,
  rightWrist: 70,
};
const TUCKED: Pose = {
  lean: 28,
  nod: 14,
  rightKick: 85,
  leftKick: 75,
  rightKnee: 100,
  leftKnee: 95,
  rightSpread: 55,
  leftSpread: 45,
  rightWrist: 70,
  cape: 30,
};

/** The cape flies high enough to show the legs from behind. */
export const sprint: Motion = (time) =>
  combine(ARMS_READY, stride(time, 1.5), armSwing(time, 48), {
    cape: 14,
    lean: 2,
    straddle: 7,
    ripple: -time * 4,
  });

/** A somersault. */
export const leap = keyframes(
  [0, { ...ARMS_WIDE, squash: -0.14, rightKick: 60, rightKnee: 70, leftKick: -30, cape: 10 }],
  [
    1 / 7,
    {
      ...ARMS_WIDE,
      squash: -0.06,
      tumble: 20,
      rightKick: 70,
      rightKnee: 90,
      leftKnee: 50,
      cape: 25,
    },
  ],
  [2 / 7, { ...TUCKED, tumble: 75, lift: 0.25 }],
  [3 / 7, { ...TUCKED, tumble: 150, lift: 0.5 }],
  [4 / 7, { ...TUCKED, tumble: 225, lift: 0.5 }],
  [5 / 7, { ...TUCKED, tumble: 300, lift: 0.2 }],
  [6 / 7, { ...ARMS_WIDE, tumble: 352, straddle: 16, rightKick: 30, cape: 105 }],
  [1, { ...ARMS_WIDE, tumble: 360, squash: -0.06, straddle: 12, cape: 120, ripple: 0.5 }],
);

/** Feet first and leaning back, which is the shortest that the camera can see a hero. */
export const skid: Motion = (time) => ({
  tumble: -58,
  lift: -0.2,
  lunge: 0.45,
  nod: 12,
  squash: 0.1,
  straddle: 30,
  rightKick: 45,
  leftKick: 35 + 6 * wave(time),
  rightSpread: 62 + 6 * wave(time),
  leftSpread: 62,
  rightStretch: 0.3,
  leftStretch: 0.3,
  rightWrist: 80,
  cape: 95,
  ripple: -time,
});

const SWORD_OUT: Pose = {
  rightRaise: 88,
  rightWrist: 85,
  rightStretch: 0.7,
  leftSpread: 50,
  leftElbow: 40,
  cape: 70,
  straddle: 12,
};

export const slash = keyframes(
  [0, { ...SWORD_OUT, twist: -55, look: 40, rightCross: -55, rightKick: 40, leftKick: -40 }],
  [
    1 / 3,
    {
      ...SWORD_OUT,
      twist: -5,
      lean: 14,
      lunge: 0.15,
      rightRaise: 115,
      rightCross: -25,
      leftKick: -50,
      ripple: 0.3,
    },
  ],
  [
    2 / 3,
    {
      ...SWORD_OUT,
      spin: 30,
      twist: 45,
      look: -35,
      lean: 14,
      lunge: 0.2,
      rightCross: 10,
      rightKick: -40,
      leftKick: 40,
      ripple: 0.6,
    },
  ],
  [
    1,
    {
      ...SWORD_OUT,
      spin: 45,
      twist: 55,
      look: -55,
      lunge: 0.1,
      rightRaise: 70,
      rightCross: 25,
      rightKick: -20,
      leftKick: 20,
    },
  ],
);

/** Arms going round like a windmill. */
export const flail: Motion = (time) =>
  combine(stride(time, 1.6), {
    lean: 14,
    roll: 12 * wave(time),
    rightSpread: 105 + 40 * wave(time),
    leftSpread: 105 - 40 * wave(time),
    rightStretch: 0.5,
    leftStretch: 0.5,
    rightWrist: 60,
    cape: 50,
    shout: 1,
    wince: 1,
  });

/** Bowled over backward, ending face up. */
export const bowledOver = keyframes(
  [0, { ...ARMS_WIDE, squash: 0.2, straddle: 30, wince: 1, shout: 1, cape: 70 }],
  [
    1 / 3,
    { ...ARMS_WIDE, tumble: -35, straddle: 25, rightKick: 50, leftKick: 20, wince: 1, shout: 1 },
  ],
  [
    2 / 3,
    {
      ...ARMS_WIDE,
      tumble: -75,
      straddle: 25,
      rightKick: 80,
      leftKick: 60,
      wince: 1,
      shout: 1,
      cape: -10,
    },
  ],
  [
    1,
    {
      ...ARMS_WIDE,
      tumble: -88,
      lift: -0.08,
      nod: -8,
      cock: 12,
      straddle: 26,
      rightKick: 12,
      wince: 1,
      shout: 0.6,
      cape: -14,
    },
  ],
);

export const soar: Motion = (time) => ({
  tumble: 52,
  nod: -30,
  straddle: 8,
  rightKnee: 25 + 15 * wave(time),
  leftKnee: 25 - 15 * wave(time),
  rightSpread: 150,
  rightStretch: 0.6,
  rightWrist: 85,
  leftSpread: 30,
  cape: 14,
  ripple: -time,
});

/** Side on, as on a board. */
export const surf: Motion = (time) => ({
  ...ARMS_WIDE,
  spin: -48,
  look: 42,
  squash: 0.1,
  lean: 12,
  straddle: 30,
  rightKnee: 20,
  leftKnee: 20,
  rightSpread: 80 + 8 * wave(time),
  leftSpread: 80 - 8 * wave(time),
  cape: 70,
  ripple: -time,
});

const AIMING: Pose = {
  twist: -55,
  look: 48,
  straddle: 12,
  leftRaise: 112,
  leftCross: -75,
  leftSpread: -10,
  leftCant: -45,
  leftStretch: 0.9,
  rightRaise: 88,
  cape: 60,
};

export const shoot = keyframes(
  [0, { ...AIMING, pull: 1, rightCross: 58, rightStretch: 0.3, rightKick: 40, leftKick: -40 }],
  [1 / 3, { ...AIMING, lunge: 0.08, rightCross: -55, leftKick: -50, ripple: 0.3 }],
  [2 / 3, { ...AIMING, rightCross: -75, rightElbow: 50, rightKick: -40, leftKick: 40 }],
  [1, { ...AIMING, twist: -25, look: 20, leftRaise: 80, rightRaise: 40, rightKick: -20 }],
);

const THROWN: Pose = { pull: 1, rightStretch: 0.8, leftSpread: 45, leftElbow: 50, cape: 70 };

/** Overarm, in mid-stride. */
export const hurl = keyframes(
  [
    0,
    {
      ...THROWN,
      pull: 0,
      twist: -30,
      look: 26,
      rightRaise: 165,
      rightSpread: 55,
      rightCant: 55,
      rightWrist: 140,
      rightKick: 40,
      leftKick: -40,
    },
  ],
  [1 / 3, { ...THROWN, lean: 10, lunge: 0.12, rightRaise: 135, rightSpread: 48, leftKick: -50 }],
  [
    2 / 3,
    {
      ...THROWN,
      lean: 20,
      twist: 30,
      look: -26,
      rightRaise: 95,
      rightSpread: 20,
      rightKick: -40,
      leftKick: 40,
    },
  ],
  [
    1,
    {
      ...THROWN,
      lean: 12,
      twist: 16,
      look: -14,
      rightRaise: 55,
      rightSpread: 24,
      rightKick: -20,
      leftKick: 20,
    },
  ],
);

/** Jumping for joy, with both arms up. */
export const cheer: Motion = (time) => {
  const hop = Math.sin(time * Math.PI);
  return {
    lift: 0.3 * hop,
    squash: 0.12 - 0.2 * hop,
    nod: -14,
    straddle: 8 + 16 * hop,
    rightSpread: 105 + 35 * hop,
    leftSpread: 105 + 35 * hop,
    rightStretch: 0.8,
    leftStretch: 0.8,
    rightWrist: 80,
    cape: 40 * hop,
    ripple: time,
    shout: 1,
  };
};

/** Calling for help, with one arm going like a flag. */
export const hail: Motion = (time) => ({
  lift: 0.06 * Math.abs(wave(time)),
  nod: -16,
  tilt: -7 * wave(time),
  straddle: 10,
  rightSpread: 112 + 26 * wave(time),
  rightRaise: 14,
  rightStretch: 1.1,
  leftSpread: 30,
  leftElbow: 50,
  shout: 1,
});
