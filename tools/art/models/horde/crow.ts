import { jitter } from '../../kit/maths';
import { glossy, PAINT, type Paint } from '../../kit/palette';
import { bothSides, group, times, type Part, type Side } from '../../kit/part';
import { ball, cone, rod } from '../../kit/shapes';
import { combine, type FullPose, type Pose } from '../people/pose';
import { zombieEyes } from './zombie';

/** Its body's height when it hovers. */
export const HOVER = 0.78;

const PLUMAGE = glossy('#3f3a72');
const SHEEN = '#6458b8';
/** Pale, so that its wings show against the night. */
const TIPS = '#d9d2f5';
const HORN = glossy('#ffb838');

/** Lies flat, and points along -z from the origin. */
function feather(length: number, paint: Paint = PLUMAGE): Part {
  return group(
    ball(paint, 0.075, 0.026, length / 2).at(0, 0, -length / 2),
    ball(TIPS, 0.052, 0.028, 0.085).at(0, 0, 0.06 - length),
  );
}

/** Reaches along +x. Its outer half bends down by `bend` degrees. */
function wing(bend: number): Part {
  const hand = group(
    ball(SHEEN, 0.15, 0.045, 0.1).at(0.08, 0.012, 0),
    times(4, (quill) =>
      feather(0.38 + quill * 0.035)
        .at(0.03 * quill, -0.004 * quill, 0.01)
        .turned(0, -24 - quill * 22),
    ),
  );
  return group(
    ball(SHEEN, 0.2, 0.06, 0.13).at(0.14, 0.012, 0),
    times(3, (quill) =>
      feather(0.34)
        .at(0.06 + quill * 0.1, 0, 0)
        .turned(0, -quill * 6),
    ),
    hand.at(0.3, 0, 0.02).turned(0, 0, -bend),
  );
}

export function crowHead(pose: FullPose): Part {
  const mandible = (radius: number, length: number, gape: number): Part =>
    group(
      cone(HORN, radius, length, 6)
        .scaled(1.15, 1, 0.75)
        .at(0, 0, length / 2)
        .turned(90),
    )
      .at(0, -0.05, 0.15)
      .turned(gape);
  return group(
    ball(PLUMAGE, 0.24, 0.22, 0.22),
    // Its face is bare bone.
    ball(PAINT.bone, 0.215, 0.15, 0.15).at(0, 0.02, 0.09),
    zombieEyes(pose, 0.062).scaled(0.92).at(0, 0.06, 0.205),
    mandible(0.105, 0.36, 8 - 16 * pose.shout),
    mandible(0.08, 0.27, 22 + 28 * pose.shout),
    [-1, 0, 1].map((tuft) =>
      cone(SHEEN, 0.06, 0.22, 5)
        .at(tuft * 0.08, 0.24, -0.09)
        .turned(-38, 0, -tuft * 24),
    ),
  );
}

function leg(side: Side, kick: number): Part {
  return group(
    rod(HORN, 0.024, [0, 0, 0], [0, -0.17, 0]),
    [-1, 0, 1].map((toe) =>
      cone(HORN, 0.028, 0.13, 5)
        .at(toe * 0.04, -0.21, 0.035)
        .turned(140, toe * 35),
    ),
  )
    .at(side * 0.09, -0.15, 0)
    .turned(-kick);
}

/**
 * It takes a person's pose: `rightSpread` raises both wings from level, `rightElbow` bends them,
 * `rightCross` sweeps them back, `lean` pitches them and `rightKick` swings its talons forward.
 */
export function crow(partialPose: Pose): Part {
  const pose = combine(partialPose);
  const body = group(
    ball(PLUMAGE, 0.2, 0.2, 0.29).turned(-20),
    ball(SHEEN, 0.15, 0.15, 0.12).at(0, -0.01, 0.17),
    crowHead(pose)
      .at(0, 0.2, 0.22)
      .turned(pose.nod - 9, pose.look, pose.cock),
    [-1, 0, 1].map((quill) =>
      feather(0.38)
        .at(0, -0.05, -0.18)
        .turned(pose.cape, quill * 22),
    ),
    bothSides((side) => [
      group(
        group(wing(pose.rightElbow).turned(pose.lean))
          .at(0.13, 0.08, 0.04)
          .turned(0, pose.rightCross, pose.rightSpread),
      ).scaled(side, 1, 1),
      leg(side, pose.rightKick),
    ]),
  );
  return group(body.turned(pose.tumble, pose.spin, pose.roll)).at(0, HOVER + pose.lift, pose.lunge);
}

/** Feathers knocked loose, `time` of the way to the ground. */
export function looseFeathers(time: number): Part {
  return group(
    times(5, (index) =>
      group(
        feather(0.24, SHEEN)
          .at(0, HOVER + 0.3 + jitter(0.2, index) - 0.55 * time, 0.45 + 0.2 * time)
          .turned(50 + jitter(40, index, 1), index * 70 + time * 90),
      ).turned(0, 20 + index * 72),
    ),
  );
}
