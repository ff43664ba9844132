import { PAINT } from '../../kit/palette';
import { around, group, type Part } from '../../kit/part';
import { ball, band, box, cone, cylinder, pillow } from '../../kit/shapes';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { stitches, tatters, zombieHead } from './zombie';

const HAIR = '#3d3a66';

/** Something has taken root up there. */
function toadstool(): Part {
  return group(
    cylinder(PAINT.cream, 0.035, 0.12).at(0, 0.05, 0),
    ball(PAINT.red, 0.105, 0.062, 0.105).at(0, 0.13, 0),
    around(4, () => ball(PAINT.white, 0.024, 0.014, 0.024).at(0, 0.174, 0.06).turned(28)),
  );
}

export function shamblerHead(pose: FullPose): Part {
  return group(
    zombieHead(PAINT.rot, pose),
    pillow(HAIR, 0.545, 0.28, 0.26, 0.9).at(0, 0.37, -0.125),
    [-0.17, -0.07, 0.03].map((x) =>
      cone(HAIR, 0.08, 0.22, 5)
        .at(x, 0.51, 0.04)
        .turned(52, x * 160),
    ),
    stitches(3).at(-0.07, 0.4, 0.208).turned(-24, 0, 12),
    toadstool().at(0.16, 0.46, 0.03).turned(0, 0, -24),
  );
}

export function shambler(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: {
        ...HERO_BUILD,
        legRadius: 0.066,
        armLength: 0.34,
        armRadius: 0.055,
        neckReach: 0.05,
      },
      head: shamblerHead(pose),
      torso: [
        pillow(PAINT.purple, 0.4, 0.36, 0.31).at(0, 0.18, 0),
        tatters(PAINT.purple, 0.19).scaled(1, 1, 0.8).at(0, 0.04, 0),
        band(PAINT.straw, 0.195, 0.02).scaled(1, 1, 0.82).at(0, 0.07, 0),
        box(PAINT.orange, 0.12, 0.11, 0.02).at(0.05, 0.2, -0.155).turned(0, 0, 14),
        ball(PAINT.rot, 0.06, 0.045, 0.02).at(-0.06, 0.16, 0.15),
      ],
      paints: {
        sleeve: PAINT.purple,
        forearm: PAINT.rot,
        hand: PAINT.rot,
        leg: PAINT.navy,
        foot: PAINT.darkRot,
      },
    },
    pose,
  );
}
