import type { Atlas } from '../kit/definitions';
import { heroAtlas, type Hero } from '../models/people/heroClips';
import { blend, combine, keyframes, type Motion, type Pose } from '../models/people/pose';
import { ranger } from '../models/people/ranger';

const GUARD: Pose = {
  twist: -40,
  look: 36,
  straddle: 8,
  leftRaise: 70,
  leftCross: -20,
  leftWrist: -6,
  leftStretch: 0.7,
  rightSpread: 26,
  rightElbow: 55,
};

/** Side-on, with the bow arm brought in until the arrow is on the body's centre line. */
const AIM: Pose = {
  twist: -55,
  look: 48,
  straddle: 14,
  leftRaise: 90,
  leftCross: -55,
  leftSpread: -20,
  leftCant: -20,
  leftStretch: 0.75,
  rightRaise: 88,
};
const FULL_DRAW: Pose = { pull: 1, lunge: -0.04, tumble: -6, rightCross: 58, rightStretch: 0.3 };
const LOOSED: Pose = { lunge: 0.05, squash: -0.05, cape: 50, shout: 1, rightCross: -55 };
const SETTLING: Pose = {
  lunge: -0.07,
  squash: 0.07,
  cape: 25,
  leftWrist: 22,
  rightCross: -75,
  rightElbow: 50,
};

/** Nocks, draws and looses at the midpoint, with `footing` laid over every pose. */
function shot(footing: Pose): Motion {
  const aim = combine(AIM, footing);
  return keyframes(
    [0, blend(GUARD, combine(aim, FULL_DRAW, { pull: -0.5 }), 0.75)],
    [0.25, combine(aim, FULL_DRAW)],
    [0.5, combine(aim, LOOSED)],
    [0.75, combine(aim, SETTLING)],
    [1, blend(aim, GUARD, 0.7)],
  );
}

const KNEELING: Pose = {
  lift: -0.09,
  tumble: 8,
  leftKick: 85,
  leftKnee: 75,
  rightKick: -10,
  rightKnee: 85,
};
const SKYWARD: Pose = {
  tumble: -24,
  nod: -8,
  leftRaise: 22,
  leftKick: 6,
  rightKick: -48,
  rightKnee: 20,
};

export const RANGER: Hero = {
  name: 'ranger',
  model: ranger,
  guard: GUARD,
  reach: {
    twist: 26,
    look: 10,
    squash: 0.07,
    leftRaise: -50,
    leftSpread: 30,
    leftStretch: 0.3,
    rightSpread: 30,
  },
  flourish: {
    squash: -0.07,
    cape: 24,
    tilt: 6,
    leftRaise: 118,
    leftCross: -62,
    leftStretch: 0.7,
    rightSpread: 40,
    rightElbow: 50,
  },
  blows: { attack: shot({}), pin: shot(KNEELING), volley: shot(SKYWARD) },
};

export default heroAtlas(RANGER, 'mail') satisfies Atlas;
