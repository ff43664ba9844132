import { PAINT } from '../../kit/palette';
import { around, bothSides, group, type Part } from '../../kit/part';
import { ball, band, box, cone, dome, hoop, pillow } from '../../kit/shapes';
import { FACE_DEPTH } from '../people/face';
import { combine, type FullPose, type Pose } from '../people/pose';
import { person, type Build } from '../people/rig';
import { jaw, stitches, tatters, zombieEyes } from './zombie';

const SKIN = '#7fa6d6';

const BUILD: Build = {
  legLength: 0.36,
  legRadius: 0.125,
  hipReach: 0.19,
  torsoHeight: 0.76,
  shoulderReach: 0.47,
  armLength: 0.62,
  armRadius: 0.135,
  handRadius: 0.2,
  neckReach: 0.2,
};

export function bruteHead(pose: FullPose): Part {
  return group(
    pillow(SKIN, 0.5, 0.46, FACE_DEPTH * 2).at(0, 0.2, 0),
    zombieEyes(pose, 0.055).at(0, 0.235, FACE_DEPTH),
    jaw(SKIN, pose, 0.52).at(0, 0.02, FACE_DEPTH + 0.04),
    dome(PAINT.iron, 0.275, 0.2).at(0, 0.35, 0),
    band(PAINT.darkRed, 0.27, 0.032).at(0, 0.36, 0),
    bothSides((side) => [
      box(PAINT.ink, 0.19, 0.05, 0.06)
        .at(side * 0.11, 0.305, FACE_DEPTH + 0.03)
        .turned(0, 0, side * 18),
      cone(PAINT.cream, 0.048, 0.18)
        .at(side * 0.21, 0.11 - 0.07 * pose.shout, 0.29)
        .turned(8, 0, -side * 14),
      group(
        hoop(PAINT.bone, 0.15, 0.06, 90).turned(180),
        cone(PAINT.bone, 0.06, 0.17).at(0.15, 0.085, 0),
      )
        .at(side * 0.23, 0.58, 0)
        .turned(0, 90 - side * 90),
    ]),
  );
}

function fist(): Part {
  return band(PAINT.iron, 0.155, 0.055).at(0, 0, -0.17).turned(90);
}

function pauldron(): Part {
  return group(
    dome(PAINT.darkRed, 0.23, 0.19),
    band(PAINT.iron, 0.225, 0.028),
    around(3, () => cone(PAINT.bone, 0.055, 0.16).at(0, 0.21, 0.12).turned(30)),
  );
}

export function brute(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: BUILD,
      head: bruteHead(pose).at(0, -0.08, 0.03),
      torso: [
        pillow(SKIN, 0.86, 0.58, 0.62, 0.95).at(0, 0.52, -0.03),
        ball(SKIN, 0.35, 0.32, 0.31).at(0, 0.22, 0),
        ball('#b3cdeb', 0.25, 0.24, 0.14).at(0, 0.28, 0.2),
        stitches(4).scaled(1.7).at(0.06, 0.56, -0.34).turned(0, 0, 35),
        band(PAINT.darkLeather, 0.31, 0.055).scaled(1, 1, 0.92).at(0, 0.07, 0),
        box(PAINT.gold, 0.16, 0.13, 0.05).at(0, 0.07, 0.33),
        tatters(PAINT.darkRed, 0.32, 10).scaled(1, 1.5, 0.92).at(0, 0.02, 0),
      ],
      paints: {
        sleeve: SKIN,
        forearm: SKIN,
        hand: SKIN,
        leg: PAINT.darkRed,
        foot: PAINT.darkLeather,
      },
      shoulder: (side) =>
        pauldron()
          .at(side * 0.03, 0.05, 0)
          .turned(0, 0, -side * 32),
      rightHand: fist(),
      leftHand: fist(),
    },
    pose,
  );
}
