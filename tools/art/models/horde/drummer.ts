import { glowing, PAINT } from '../../kit/palette';
import { around, bothSides, group, row, type Part } from '../../kit/part';
import { ball, band, box, cylinder, rod, taper, pillow } from '../../kit/shapes';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { skull } from '../props/emblems';
import { tatters, zombieHead } from './zombie';

const SKIN = '#b4d8a0';
const COAT = '#c8337c';
const FELT = '#43396e';
const DRUM = { radius: 0.33, depth: 0.32, cords: 8 };

/** A bandsman's tall hat. */
function shako(pose: FullPose): Part {
  return group(
    taper(FELT, 0.235, 0.28, 0.36).at(0, 0.18, 0),
    cylinder(COAT, 0.25, 0.02).at(0, 0.365, 0),
    [0.02, 0.35].map((y) => band(PAINT.gold, 0.24 + y * 0.11, 0.026).at(0, y, 0)),
    ball(FELT, 0.22, 0.025, 0.14).at(0, 0.01, 0.2),
    skull().scaled(0.22, 0.22, 0.12).at(0, 0.19, 0.26),
    group(ball(PAINT.white, 0.07, 0.14, 0.07).at(0, 0.12, 0))
      .at(0, 0.35, 0.16)
      .turned(0, 0, -2 * pose.cock),
  );
}

export function drummerHead(pose: FullPose): Part {
  return group(zombieHead(SKIN, pose), shako(pose).at(0, 0.42, -0.02).turned(-4, 0, 6));
}

/** Centred, with its skin up. It bulges and flashes as it is struck. */
export function drum(swell = 0): Part {
  const { radius, depth, cords } = DRUM;
  const half = Math.PI / cords;
  const reach = radius + 0.012;
  return group(
    cylinder(PAINT.red, radius - 0.01, depth),
    cylinder(swell > 0.5 ? glowing('#fffdf0') : '#fbe9c0', radius - 0.02, depth + 0.03),
    bothSides((end) => band(PAINT.gold, radius, 0.034).at(0, (end * depth) / 2, 0)),
    around(cords, () =>
      bothSides((side) =>
        rod(
          PAINT.white,
          0.018,
          [0, depth / 2, reach],
          [side * Math.sin(half) * reach, -depth / 2, Math.cos(half) * reach],
        ),
      ),
    ),
  ).scaled(1 + 0.08 * swell, 1 - 0.12 * swell, 1 + 0.08 * swell);
}

/** A thigh bone. */
export function drumstick(): Part {
  return group(
    cylinder(PAINT.bone, 0.032, 0.36).at(0, 0.12, 0),
    bothSides((side) => ball(PAINT.white, 0.066).at(side * 0.042, 0.32, 0)),
  );
}

export function drummer(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.34,
        legRadius: 0.062,
        torsoHeight: 0.44,
        shoulderReach: 0.26,
        armLength: 0.34,
        armRadius: 0.054,
      },
      head: drummerHead(pose).scaled(0.88),
      torso: [
        pillow(COAT, 0.42, 0.46, 0.3).at(0, 0.22, 0),
        tatters(COAT, 0.2).scaled(1, 1.2, 0.8).at(0, 0.03, 0),
        bothSides((side) =>
          box(PAINT.white, 0.06, 0.5, 0.32)
            .at(0, 0.22, 0)
            .turned(0, 0, side * 36),
        ),
        drum(pose.swell).at(0, 0.02, 0.42).turned(14),
      ],
      paints: {
        sleeve: COAT,
        forearm: COAT,
        hand: SKIN,
        leg: PAINT.cream,
        foot: FELT,
      },
      shoulder: () => [
        ball(PAINT.gold, 0.1, 0.04, 0.09).at(0, 0.06, 0),
        row(3, 0.18, () => box(PAINT.yellow, 0.03, 0.07, 0.15).at(0, 0.02, 0)),
      ],
      rightHand: drumstick(),
      leftHand: drumstick(),
    },
    pose,
  );
}
