import { glossy, PAINT, TINTS, tintOf } from '../../kit/palette';
import { around, bothSides, group, row, type Part } from '../../kit/part';
import { ball, band, box, hoop, lathe, outlineOf, pillow, taper } from '../../kit/shapes';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { arrow } from '../props/weapons';
import { tatters, zombieHead } from './zombie';

const SKIN = '#a4dcb4';
export const TABARD = '#5d6aa8';
const COPPER = glossy('#e8864a');
const DOOR_PLANKS = ['#d8503c', '#c44436', '#e66248'];

/** Worn upside down, with its three feet in the air. */
function cookingPot(): Part {
  return group(
    lathe(COPPER, outlineOf(0.27, 0, 0.31, 0.08, 0.3, 0.16, 0.22, 0.25, 0, 0.29)),
    band(PAINT.iron, 0.29, 0.034),
    around(3, () => taper(PAINT.iron, 0.055, 0.035, 0.13).at(0, 0.3, -0.16).turned(-22)),
    bothSides((side) => hoop(PAINT.iron, 0.065, 0.022).at(side * 0.35, 0.07, 0)),
  );
}

export function shieldbearerHead(pose: FullPose): Part {
  return group(zombieHead(SKIN, pose), cookingPot().at(0.01, 0.39, -0.01).turned(-5, 0, -9));
}

/** Somebody's front door, with the arrows that it has already stopped. */
function door(): Part {
  return group(
    row(4, 0.64, (plank) => {
      const height = plank % 3 ? 0.76 : 0.66;
      return group(
        box(tintOf(DOOR_PLANKS, plank), 0.158, height, 0.06),
        box(tintOf(TINTS.plank, plank), 0.158, height, 0.04).at(0, 0, -0.04),
      ).at(0, height / 2 - 0.36, 0);
    }),
    bothSides((end) => [
      box(PAINT.iron, 0.66, 0.08, 0.13).at(0, end * 0.21 - 0.03, -0.01),
      row(3, 0.72, () => ball(PAINT.steel, 0.024).at(0, end * 0.21 - 0.03, 0.058)),
    ]),
    hoop(PAINT.gold, 0.075, 0.024).at(0, -0.04, 0.05),
    arrow(0.26).at(0.2, 0.1, 0.14).turned(-112, 18),
  );
}

export function shieldbearer(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.32,
        torsoHeight: 0.4,
        shoulderReach: 0.25,
        armLength: 0.34,
      },
      head: shieldbearerHead(pose),
      torso: [
        pillow(TABARD, 0.44, 0.42, 0.33).at(0, 0.2, 0),
        tatters(TABARD, 0.21).scaled(1, 1, 0.8).at(0, 0.03, 0),
        band(PAINT.darkLeather, 0.215, 0.03).scaled(1, 1, 0.82).at(0, 0.07, 0),
      ],
      paints: { sleeve: TABARD, forearm: SKIN, hand: SKIN, leg: PAINT.darkRed, foot: PAINT.iron },
      leftHand: door().scaled(1.12).at(-0.16, -0.04, 0.13),
    },
    pose,
  );
}
