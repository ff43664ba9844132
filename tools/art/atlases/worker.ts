import { prefixed, type Atlas } from '../kit/definitions';
import {
  ARMS_ALOFT,
  ARMS_EASY,
  armSwing,
  breathe,
  stride,
  twoHanded,
} from '../models/people/gaits';
import { blend, combine, keyframes, type Pose } from '../models/people/pose';
import { MINION_FRAME_BUDGET, unitLoop } from '../models/people/unitClips';
import { worker } from '../models/people/worker';
import { axe, mallet } from '../models/props/weapons';

const AXE_BACK: Pose = {
  lunge: -0.06,
  lean: -14,
  twist: -42,
  look: 34,
  squash: -0.07,
  straddle: 10,
  leftKick: 24,
  rightRaise: 150,
  rightSpread: 48,
  rightWrist: 20,
  rightStretch: 0.5,
  leftRaise: 65,
  leftElbow: 40,
};
const AXE_HOME: Pose = {
  ...twoHanded(82, 52),
  lunge: 0.1,
  lean: 18,
  nod: -16,
  squash: 0.09,
  straddle: 12,
  leftKick: 22,
  rightKick: -22,
  shout: 1,
};
const AXE_FREED: Pose = { ...twoHanded(66, 25), lean: 4, straddle: 10, twist: -12, look: 10 };
const chop = keyframes(
  [0, blend(AXE_FREED, AXE_BACK, 0.5)],
  [1 / 6, blend(AXE_FREED, AXE_BACK, 0.9)],
  [2 / 6, blend(AXE_FREED, AXE_BACK, 1.1)],
  [3 / 6, AXE_HOME],
  [4 / 6, combine(AXE_HOME, { squash: -0.06, lean: -3, rightWrist: 5 })],
  [5 / 6, AXE_FREED],
);

const STEADYING: Pose = { straddle: 14, leftRaise: 62, leftElbow: 20, leftStretch: 0.2 };
const MALLET_UP: Pose = {
  ...STEADYING,
  lean: -6,
  twist: -24,
  look: 20,
  squash: -0.06,
  rightRaise: 150,
  rightSpread: 42,
  rightWrist: 35,
  rightStretch: 0.5,
};
const MALLET_DOWN: Pose = {
  ...STEADYING,
  lunge: 0.06,
  lean: 20,
  nod: -12,
  twist: 16,
  look: -12,
  squash: 0.11,
  rightRaise: 78,
  rightWrist: 55,
  rightStretch: 0.3,
};
const build = keyframes(
  [0, blend(MALLET_DOWN, MALLET_UP, 0.7)],
  [0.25, MALLET_UP],
  [0.5, MALLET_DOWN],
  [0.75, blend(MALLET_DOWN, MALLET_UP, 0.22)],
);

export default {
  frameBudget: MINION_FRAME_BUDGET,
  clips: prefixed('worker', {
    // Two frames, so they are the top and the bottom of a breath.
    idle: unitLoop(2, (time) => worker(combine(ARMS_EASY, breathe(time + 0.25)))),
    walk: unitLoop(6, (time) => worker(combine(ARMS_EASY, stride(time), armSwing(time)))),
    carry: unitLoop(6, (time) => worker(combine(ARMS_ALOFT, stride(time, 0.7), { lean: -4 }))),
    chop: unitLoop(6, (time) => worker(chop(time), axe())),
    build: unitLoop(4, (time) => worker(build(time), mallet())),
  }),
} satisfies Atlas;
