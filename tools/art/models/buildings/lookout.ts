import { wave } from '../../kit/maths';
import { PAINT, type Paint } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { band, cone, cylinder, dome, pillow } from '../../kit/shapes';
import { tunic } from '../people/clothes';
import { humanHead } from '../people/face';
import { combine, keyframes, type Motion, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { bow } from '../props/weapons';

const SCALE = 0.66;
const READY: Pose = { leftRaise: 50, leftElbow: 35, leftSpread: 16, rightSpread: 14, straddle: 8 };
const AIMING: Pose = { leftRaise: 92, leftStretch: 0.4, rightRaise: 70, straddle: 10, twist: -12 };

export const keepWatch: Motion = (time) => ({
  ...READY,
  look: 26 * wave(time),
  squash: 0.02 * wave(2 * time),
});

export const looseArrow: Motion = keyframes(
  [0, READY],
  [0.2, { ...AIMING, rightCross: 50, rightElbow: 20 }],
  [0.4, { ...AIMING, rightCross: 20, rightElbow: 100, lean: -8 }],
  [0.6, { ...AIMING, rightSpread: 50, rightRaise: 30, lean: 8, shout: 1 }],
  [1, READY],
);

function kettleHat(paint: Paint): Part {
  return group(
    cylinder(paint, 0.35, 0.035),
    dome(paint, 0.28, 0.23),
    band(PAINT.blue, 0.275, 0.03).at(0, 0.04, 0),
    cone(PAINT.red, 0.07, 0.2).at(0, 0.3, 0),
  )
    .at(0, 0.38, -0.02)
    .turned(-14);
}

/** The little archer on a tower. `pull` is how far the bow is drawn, from 0 to 1. */
export function lookout(helmet: Paint, posture: Pose, pull = 0): Part {
  const pose = combine(posture);
  const costume = {
    build: HERO_BUILD,
    head: [
      humanHead(pose, PAINT.leather, 8),
      pillow(PAINT.navy, 0.62, 0.48, 0.42).at(0, 0.2, -0.07),
      kettleHat(helmet),
    ],
    torso: tunic(PAINT.blue),
    paints: {
      sleeve: PAINT.blue,
      forearm: PAINT.cream,
      hand: PAINT.skin,
      leg: PAINT.navy,
      foot: PAINT.darkLeather,
    },
    leftHand: bow(pull).scaled(1.15),
  };
  return group(person(costume, pose)).scaled(SCALE);
}
