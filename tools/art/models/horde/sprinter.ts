import { wave } from '../../kit/maths';
import { PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import { ball, band, box, cone, pillow } from '../../kit/shapes';
import { FACE_DEPTH } from '../people/face';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { tatters, zombieHead } from './zombie';

const SKIN = '#d3e68a';

/** Blown back like a flame, even when standing still. */
function mane(pose: FullPose): Part {
  return group(
    pillow('#e8482a', 0.54, 0.36, 0.36, 0.9).at(0, 0.34, -0.07),
    times(4, (tuft) =>
      [-1, 0, 1].map((file) =>
        group(cone(file ? '#ff5a2c' : '#ffa030', 0.12, file ? 0.36 : 0.48, 6).at(0, 0.18, 0))
          .at(file * 0.14, 0.44 - tuft * tuft * 0.025, 0.08 - tuft * 0.085)
          .turned(-28 - tuft * 20 + 7 * wave(pose.ripple, tuft * 0.2), -file * 24),
      ),
    ),
  );
}

export function sprinterHead(pose: FullPose): Part {
  return group(
    zombieHead(SKIN, pose),
    mane(pose),
    band(PAINT.white, 0.27, 0.042).scaled(1, 1, 0.9).at(0, 0.4, 0),
    ball(PAINT.pink, 0.055, 0.11, 0.03)
      .at(0.02, 0, FACE_DEPTH + 0.08)
      .turned(-25, 0, 20 * wave(pose.ripple)),
  );
}

export function sprinter(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.42,
        legRadius: 0.056,
        hipReach: 0.085,
        torsoHeight: 0.3,
        shoulderReach: 0.17,
        armLength: 0.36,
        armRadius: 0.042,
        handRadius: 0.065,
        neckReach: 0.06,
      },
      head: sprinterHead(pose).scaled(0.86),
      torso: [
        pillow(PAINT.red, 0.28, 0.32, 0.23).at(0, 0.15, 0),
        bothSides((face) => box(PAINT.white, 0.13, 0.12, 0.02).at(0, 0.16, face * 0.115)),
        tatters(PAINT.navy, 0.14, 7).at(0, 0.02, 0),
      ],
      paints: { sleeve: SKIN, forearm: SKIN, hand: SKIN, leg: SKIN, foot: PAINT.red },
    },
    pose,
  );
}
