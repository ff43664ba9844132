import { wave } from '../../kit/maths';
import { PAINT } from '../../kit/palette';
import { bothSides, group, row, times, type Part } from '../../kit/part';
import { ball, cone, hoop, pillow } from '../../kit/shapes';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { jaw, tatters, zombieEyes } from './zombie';

const SKIN = '#c9a2f0';

function batEar(): Part {
  return group(
    cone(SKIN, 0.15, 0.42).scaled(1, 1, 0.4).at(0, 0.2, 0),
    cone(PAINT.pink, 0.095, 0.28).scaled(1, 1, 0.4).at(0, 0.17, 0.035),
  );
}

export function climberHead(pose: FullPose): Part {
  const flap = 7 * wave(pose.ripple) + 22 * pose.wince;
  return group(
    pillow(SKIN, 0.52, 0.42, 0.44, 0.9).at(0, 0.2, 0),
    zombieEyes(pose, 0.08).at(0, 0.24, 0.21),
    jaw(SKIN, pose, 0.3).at(0, 0.02, 0.21),
    bothSides((side) =>
      batEar()
        .at(side * 0.19, 0.28, -0.02)
        .turned(0, side * 22, -side * (48 + flap)),
    ),
    row(3, 0.18, () => cone(PAINT.navy, 0.055, 0.17, 5).at(0, 0.46, 0.04)),
  );
}

/** Iron hooks that carry on from the forearm. */
function claws(): Part {
  return group(
    [-1, 0, 1].map((finger) =>
      group(cone(PAINT.steel, 0.04, 0.22, 6).at(0, 0.16, 0)).turned(80, finger * 32),
    ),
  );
}

function rope(): Part {
  return group(
    times(3, (turn) => hoop(PAINT.straw, 0.14 - turn * 0.02, 0.03).at(0, 0, -turn * 0.04)),
  );
}

export function climber(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.28,
        legRadius: 0.056,
        torsoHeight: 0.32,
        shoulderReach: 0.2,
        armLength: 0.46,
        armRadius: 0.046,
        neckReach: 0.06,
      },
      head: climberHead(pose),
      torso: [
        ball(PAINT.navy, 0.19, 0.21, 0.16).at(0, 0.15, 0),
        tatters(PAINT.navy, 0.15, 7).at(0, 0.03, 0),
        rope().at(0, 0.14, -0.16),
      ],
      paints: {
        sleeve: SKIN,
        forearm: SKIN,
        hand: PAINT.darkPurple,
        leg: SKIN,
        foot: PAINT.darkPurple,
      },
      rightHand: claws(),
      leftHand: claws(),
    },
    pose,
  );
}
