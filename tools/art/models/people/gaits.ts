import { wave } from '../../kit/maths';
import type { Pose } from './pose';

/** Standing and breathing. */
export function breathe(time: number): Pose {
  const breath = wave(time);
  const lagging = wave(time, 0.2);
  return {
    squash: 0.028 * breath,
    nod: 2.5 * lagging,
    straddle: 5,
    rightSpread: 3 * lagging,
    leftSpread: 3 * lagging,
    cape: 4 + 3 * lagging,
    ripple: time,
  };
}

/** Two steps, for all but the arms. The feet are together at time 0. */
export function stride(time: number, vigour = 1): Pose {
  const swing = wave(time);
  const passing = wave(time, -0.25);
  const airborne = Math.abs(swing);
  return {
    rightKick: 42 * vigour * swing,
    leftKick: -42 * vigour * swing,
    rightKnee: 45 * vigour * Math.max(0, passing - swing) * airborne,
    leftKnee: 45 * vigour * Math.max(0, swing - passing) * airborne,
    lift: 0.035 * vigour * airborne,
    squash: 0.05 * vigour * (0.5 - airborne),
    lean: 6 * vigour,
    twist: -9 * vigour * swing,
    look: 7 * vigour * swing,
    tilt: 2.5 * passing,
    nod: -4 * vigour + 2.5 * wave(time * 2, 0.15),
    cape: 24 * vigour + 7 * wave(time * 2, 0.2),
    ripple: time * 2,
  };
}

/** Arms that swing against the legs of `stride`. */
export function armSwing(time: number, degrees = 42): Pose {
  return { rightRaise: -degrees * wave(time), leftRaise: degrees * wave(time) };
}

export const ARMS_EASY: Pose = { rightSpread: 18, leftSpread: 18, rightElbow: 24, leftElbow: 24 };

/** Holding a load above the head. */
export const ARMS_ALOFT: Pose = {
  rightSpread: 152,
  leftSpread: 152,
  rightStretch: 1,
  leftStretch: 1,
  rightRaise: -8,
  leftRaise: -8,
};

/** Both hands on one haft in front of the chest, `raise` degrees up from hanging. */
export function twoHanded(raise: number, wrist: number): Pose {
  const inward = -32;
  return {
    rightRaise: raise,
    rightSpread: inward,
    rightCant: inward,
    rightWrist: wrist,
    rightStretch: 0.6,
    leftRaise: raise - 12,
    leftSpread: inward,
    leftStretch: 0.4,
  };
}

type Arm = Partial<Record<'raise' | 'spread' | 'elbow' | 'stretch', number>>;

/** The two arms as mirror images. */
export function bothArms({ raise = 0, spread = 0, elbow = 0, stretch = 0 }: Arm): Pose {
  return {
    rightRaise: raise,
    rightSpread: spread,
    rightElbow: elbow,
    rightStretch: stretch,
    leftRaise: raise,
    leftSpread: spread,
    leftElbow: elbow,
    leftStretch: stretch,
  };
}
