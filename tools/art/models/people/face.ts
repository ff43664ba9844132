import { glowing, PAINT, type Paint } from '../../kit/palette';
import { bothSides, group, type Part, type Pieces, type Side } from '../../kit/part';
import { ball, box, hoop, pillow } from '../../kit/shapes';
import type { FullPose } from './pose';

/** How far the face is in front of the neck. */
export const FACE_DEPTH = 0.225;

/** An eye screwed shut: a chevron that points at the nose. */
export function shutEye(side: Side): Part {
  return bothSides((lid) =>
    box(PAINT.ink, 0.1, 0.028, 0.03)
      .at(0, lid * 0.02, 0.005)
      .turned(0, 0, side * lid * 26),
  );
}

function openEye(): Part {
  return group(
    ball(PAINT.ink, 0.04, 0.06, 0.022),
    ball(glowing('#ffffff'), 0.015, 0.018, 0.01).at(-0.011, 0.022, 0.019),
  );
}

/** At the outer corner of an open eye. */
export function lash(side: Side, pose: FullPose): Pieces {
  return (
    pose.wince <= 0.5 &&
    box(PAINT.ink, 0.05, 0.018, 0.02)
      .at(side * 0.15, 0.245, FACE_DEPTH)
      .turned(0, 0, side * 30)
  );
}

function mouth(shout: number): Part {
  if (shout > 0.4) return ball(PAINT.mouth, 0.055, 0.042, 0.02);
  return group(hoop(PAINT.mouth, 0.05, 0.011, 110).turned(0, 0, 215).at(0, 0.04, 0));
}

/** A bare human head. A positive `frown` slants the brows down toward the nose. */
export function humanHead(
  pose: FullPose,
  hair: Paint,
  frown: number,
  skin: Paint = PAINT.skin,
): Part {
  return group(
    pillow(skin, 0.52, 0.46, FACE_DEPTH * 2, 0.72).at(0, 0.21, 0),
    bothSides((side) => [
      (pose.wince > 0.5 ? shutEye(side) : openEye()).at(side * 0.105, 0.205, FACE_DEPTH),
      box(hair, 0.11, 0.03, 0.03)
        .at(side * 0.11, 0.292, FACE_DEPTH)
        .turned(0, 0, side * (frown + pose.shout * 14)),
      ball(PAINT.blush, 0.045, 0.028, 0.015)
        .at(side * 0.165, 0.12, 0.202)
        .turned(8, side * 24),
      ball(skin, 0.035, 0.055, 0.045).at(side * 0.265, 0.19, 0),
    ]),
    ball(skin, 0.036, 0.03, 0.036).at(0, 0.15, FACE_DEPTH + 0.005),
    mouth(pose.shout).at(0, 0.075, FACE_DEPTH - 0.012),
  );
}
