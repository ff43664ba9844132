import { glowing, PAINT, type Paint } from '../../kit/palette';
import { around, bothSides, group, row, type Part, type Side } from '../../kit/part';
import { ball, box, cone, pillow } from '../../kit/shapes';
import { FACE_DEPTH } from '../people/face';
import type { FullPose } from '../people/pose';

const EYE = glowing('#fff7b0');
const SOCKET = '#4a4a6a';

function eye(side: Side, radius: number, pose: FullPose): Part {
  if (pose.wince > 0.5) {
    return bothSides((bar) => box(PAINT.ink, radius * 2, 0.03, 0.04).turned(0, 0, bar * 45));
  }
  return group(
    ball(SOCKET, radius + 0.016, radius + 0.016, 0.025),
    ball(EYE, radius, radius, 0.05),
    ball(PAINT.ink, 0.026, 0.026, 0.015).at(-side * 0.008, side * 0.008, 0.045),
  );
}

/** Odd eyes, the left one larger. */
export function zombieEyes(pose: FullPose, radius = 0.07): Part {
  return bothSides((side) => eye(side, radius * (1 + side * 0.2), pose).at(side * 0.118, 0, 0));
}

/** An underbite that drops open as the pose shouts. */
export function jaw(skin: Paint, pose: FullPose, width = 0.36): Part {
  const drop = 0.07 * pose.shout;
  return group(
    pillow(PAINT.mouth, width * 0.8, 0.13, 0.1).at(0, 0.04 - drop / 2, -0.04),
    group(
      pillow(skin, width, 0.095, 0.26, 0.9).at(0, -0.03, -0.07),
      box(PAINT.cream, 0.055, 0.075, 0.03).at(-width * 0.22, 0.04, 0.03),
      box(PAINT.cream, 0.05, 0.05, 0.03).at(width * 0.2, 0.03, 0.03),
    ).at(0, -drop, 0),
  );
}

export function stitches(count: number): Part {
  return group(
    box(SOCKET, count * 0.055, 0.014, 0.02),
    row(count, count * 0.05, () => box(SOCKET, 0.014, 0.06, 0.02)),
  );
}

/** The bald head that the whole horde shares. */
export function zombieHead(skin: Paint, pose: FullPose): Part {
  return group(
    pillow(skin, 0.52, 0.48, FACE_DEPTH * 2, 0.66).at(0, 0.24, 0),
    zombieEyes(pose).at(0, 0.26, FACE_DEPTH - 0.005),
    jaw(skin, pose).at(0, 0.04, FACE_DEPTH),
    bothSides((side) =>
      ball(skin, 0.05, 0.065, 0.035)
        .at(side * 0.275, 0.22, 0)
        .turned(0, 0, -side * 25),
    ),
  );
}

/** A hem torn into points. */
export function tatters(cloth: Paint, radius: number, points = 9): Part {
  return around(points, (index) =>
    cone(cloth, radius * 0.4, 0.12 + (index % 3) * 0.035, 4)
      .scaled(1, 1, 0.5)
      .at(0, -0.05, radius * 0.9)
      .turned(168),
  );
}
