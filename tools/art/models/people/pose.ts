import { keysOf } from '../../../../src/systems/core/lists';
import { lerp, progress, smoothstep } from '../../../../src/systems/core/numbers';

/** Standing straight with arms hanging. Angles are in degrees and distances in units. */
const REST = {
  /** The whole body: up, forward and to its left. */
  lift: 0,
  lunge: 0,
  sway: 0,
  /** Shorter and wider when positive, as a fraction. */
  squash: 0,
  /** The whole body about its hips: to its left, head over heels, and over to its right. */
  spin: 0,
  tumble: 0,
  roll: 0,
  /** The torso: forward, to its left, and over to its right. */
  lean: 0,
  twist: 0,
  tilt: 0,
  /** The head, likewise. */
  nod: 0,
  look: 0,
  cock: 0,
  /** Arms swing forward and up (raise), out to the side (spread) and across the chest (cross). */
  rightRaise: 0,
  rightSpread: 0,
  rightCross: 0,
  rightElbow: 0,
  /** At 0 a held thing is square to the forearm, and at 90 in line with it. */
  rightWrist: 0,
  /** Cancels this much spread at the hand, to keep a held thing square to the body. */
  rightCant: 0,
  /** How much longer the arm grows, as a fraction: short arms cannot reach past a big head. */
  rightStretch: 0,
  leftRaise: 0,
  leftSpread: 0,
  leftCross: 0,
  leftElbow: 0,
  leftWrist: 0,
  leftCant: 0,
  leftStretch: 0,
  /** Legs swing forward (kick), fold back (knee) and stand apart (straddle). */
  rightKick: 0,
  rightKnee: 0,
  leftKick: 0,
  leftKnee: 0,
  straddle: 0,
  /** How far a cape or plume streams back, and the phase of its ripple, in turns. */
  cape: 0,
  ripple: 0,
  /** From 0 to 1: eyes screwed shut, and mouth open. */
  wince: 0,
  shout: 0,
  /**
   * From 0 to 1: a bowstring drawn, a weapon's trail shown, and a belly or a spell swollen.
   * A model that has none of these says what it makes of them.
   */
  pull: 0,
  trail: 0,
  swell: 0,
  /** Turns the right hand's weapon about its length, so that its edge leads a level swing. */
  edge: 0,
};

export type FullPose = Readonly<typeof REST>;
/** Whatever is left out is at rest. */
export type Pose = Partial<FullPose>;
export type Motion = (time: number) => Pose;

function poseOf(valueOf: (joint: keyof FullPose) => number): FullPose {
  const pose = { ...REST };
  for (const joint of keysOf(REST)) pose[joint] = valueOf(joint);
  return pose;
}

/** Lays poses over each other by adding them up. */
export function combine(...poses: Pose[]): FullPose {
  return poseOf((joint) => poses.reduce((sum, pose) => sum + (pose[joint] ?? 0), 0));
}

export function blend(from: Pose, to: Pose, fraction: number): FullPose {
  return poseOf((joint) => lerp(from[joint] ?? 0, to[joint] ?? 0, fraction));
}

/** Eases from pose to pose. Times must rise. */
export function keyframes(...keys: (readonly [time: number, pose: Pose])[]): Motion {
  return (time) => {
    const before = keys.findLast(([keyTime]) => keyTime <= time);
    const after = keys.find(([keyTime]) => keyTime > time);
    if (!before || !after) return (before ?? after)?.[1] ?? REST;
    return blend(before[1], after[1], smoothstep(progress(time, before[0], after[0])));
  };
}
