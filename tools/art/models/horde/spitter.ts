import { glossy, glowing, PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import { ball, cone, hoop, pillow, taper } from '../../kit/shapes';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { tatters, zombieEyes } from './zombie';

const SKIN = '#2fc4b2';
const ACID = '#e2ff4a';
const FRILL = '#ff4fa0';

function frill(flare: number): Part {
  return group(
    times(7, (spine) =>
      group(
        cone(FRILL, 0.13, 0.28)
          .scaled(1, 1, 0.35)
          .at(0, 0.33 + 0.07 * flare, 0),
      ).turned(0, 0, (spine - 3) * 33),
    ),
  );
}

function snout(pose: FullPose): Part {
  const length = 0.14 + 0.14 * pose.shout;
  const gape = 0.075 + 0.04 * pose.shout;
  return group(
    taper(SKIN, 0.11, gape, length)
      .at(0, 0, length / 2)
      .turned(90),
    hoop(FRILL, gape, 0.036).at(0, 0, length),
    ball(glowing(ACID), gape, gape, 0.02).at(0, 0, length),
    ball(glowing(ACID), 0.026, 0.06, 0.026).at(0.02, -gape - 0.03, length + 0.03),
  );
}

export function spitterHead(pose: FullPose): Part {
  const cheek = 0.115 + 0.085 * pose.swell;
  return group(
    ball(SKIN, 0.3, 0.24, 0.26).at(0, 0.2, 0),
    frill(pose.swell + pose.shout)
      .at(0, 0.2, -0.1)
      .turned(-14),
    bothSides((side) => [
      ball(SKIN, 0.115).at(side * 0.13, 0.38, 0.11),
      ball(glossy(ACID), cheek).at(side * (0.13 + cheek * 0.7), 0.12, 0.13),
    ]),
    zombieEyes(pose).at(0, 0.385, 0.215),
    snout(pose).at(0, 0.15, 0.2),
  );
}

export function spitter(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.26,
        legRadius: 0.06,
        hipReach: 0.13,
        torsoHeight: 0.31,
        shoulderReach: 0.2,
        armRadius: 0.046,
        handRadius: 0.065,
        neckReach: 0.05,
      },
      head: spitterHead(pose),
      torso: [
        pillow(PAINT.darkPurple, 0.36, 0.32, 0.3).at(0, 0.15, 0),
        tatters(PAINT.darkPurple, 0.18).at(0, 0.04, 0),
        ball(glossy(ACID), 0.16).at(0, 0.16, -0.19),
        bothSides((side) => ball(glossy(ACID), 0.085).at(side * 0.14, 0.07, -0.2)),
      ],
      paints: { sleeve: SKIN, forearm: SKIN, hand: SKIN, leg: SKIN, foot: SKIN },
    },
    pose,
  );
}
