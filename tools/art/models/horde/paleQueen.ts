import { glossy, glowing, PAINT } from '../../kit/palette';
import { around, bothSides, group, times, type Part } from '../../kit/part';
import {
  ball,
  band,
  box,
  cone,
  cylinder,
  hoop,
  lathe,
  outlineOf,
  pillow,
  taper,
} from '../../kit/shapes';
import { FACE_DEPTH, shutEye } from '../people/face';
import { combine, type FullPose, type Pose } from '../people/pose';
import { person, type Build } from '../people/rig';
import { star } from '../props/emblems';
import { shard } from '../props/ice';

const SKIN = '#dfe6ff';
const HAIR = '#b9a6f2';
const PALE_GOWN = '#4146b8';
const FROST = glowing('#7df3ff');
const WAIST = 0.78;

const BUILD: Build = {
  legLength: WAIST,
  legRadius: 0.02,
  hipReach: 0.02,
  torsoHeight: 0.42,
  shoulderReach: 0.24,
  armLength: 0.44,
  armRadius: 0.058,
  handRadius: 0.072,
  neckReach: 0.02,
};

/** Shards spread like a hand of cards, the middle one tallest. */
function fan(count: number, degrees: number, radius: number, height: number): Part {
  return group(
    times(count, (index) => {
      const out = (2 * index) / (count - 1) - 1;
      return shard(radius, height * (1 - 0.3 * Math.abs(out)), index).turned(0, 0, out * degrees);
    }),
  );
}

export function paleQueenHead(pose: FullPose): Part {
  return group(
    pillow(SKIN, 0.46, 0.46, FACE_DEPTH * 2, 0.85).at(0, 0.21, 0),
    pillow(HAIR, 0.54, 0.66, 0.34, 0.9).at(0, 0.14, -0.12),
    ball(PAINT.darkPurple, 0.055, 0.018 + 0.04 * pose.shout, 0.02).at(0, 0.075, FACE_DEPTH - 0.02),
    bothSides((side) => [
      (pose.wince > 0.5
        ? shutEye(side)
        : group(ball(PAINT.navy, 0.085, 0.06, 0.025), ball(FROST, 0.058, 0.036, 0.04)).turned(
            0,
            0,
            side * 18,
          )
      ).at(side * 0.105, 0.21, FACE_DEPTH - 0.012),
      box(PAINT.ink, 0.15, 0.028, 0.04)
        .at(side * 0.11, 0.28, FACE_DEPTH - 0.005)
        .turned(0, 0, side * 26),
      cone(HAIR, 0.085, 0.52, 6)
        .at(side * 0.235, 0.12, 0.1)
        .turned(176),
    ]),
    band(PAINT.steel, 0.235, 0.04).at(0, 0.4, -0.01),
    around(7, (point) =>
      shard(0.07, point === 0 ? 0.52 : 0.3 + 0.1 * (point % 2), point)
        .at(0, 0.39, 0.2)
        .turned(14),
    ),
    ball(glossy('#ff5fb0'), 0.05, 0.065, 0.04).at(0, 0.42, 0.27),
  );
}

function staff(swell: number): Part {
  return group(
    cylinder(PAINT.navy, 0.028, 1.4).at(0, 0.02, 0),
    hoop(PAINT.steel, 0.16, 0.03, 220).at(0, 0.88, 0).turned(0, 0, 160),
    lathe(FROST, outlineOf(0, -0.15, 0.1, 0, 0, 0.24), 5)
      .scaled(1 + swell * 0.5)
      .at(0, 0.92, 0),
    swell > 0.5 &&
      around(2, (pane) =>
        star(glowing('#e4fdff'), 6, 0.3)
          .scaled(0.75 * swell, 0.75 * swell, 0.4)
          .turned(0, pane * 90),
      ).at(0, 0.95, 0),
  );
}

function gown(pose: FullPose): Part {
  const skirt = outlineOf(0.5, 0.02, 0.4, 0.2, 0.29, 0.52, 0.14, WAIST + 0.06);
  return group(
    lathe(PALE_GOWN, skirt),
    lathe('#8f9cf5', skirt).scaled(0.5, 0.98, 1).at(0, 0, 0.05),
    around(12, (index) => [
      ball(PAINT.white, 0.11, 0.07, 0.09).at(0, 0.06, 0.47),
      shard(0.055, 0.26 + 0.12 * (index % 2), index)
        .at(0, 0.08, 0.47)
        .turned(pose.swell * 45 - 14),
    ]).turned(0, pose.ripple * 30),
  );
}

/** She glides: the gown stays on the ground, and only what is above the waist is posed. */
export function paleQueen(partialPose: Pose): Part {
  const pose = combine(partialPose, { straddle: -(partialPose.straddle ?? 0) });
  const body = person(
    {
      build: BUILD,
      head: paleQueenHead(pose).scaled(0.92),
      torso: [
        taper(PALE_GOWN, 0.13, 0.21, 0.38).scaled(1, 1, 0.8).at(0, 0.19, 0),
        band(PAINT.steel, 0.15, 0.035).at(0, 0.04, 0),
        ball(FROST, 0.05, 0.07, 0.03).at(0, 0.24, 0.15),
        around(8, () => ball(PAINT.white, 0.085).at(0, 0.39, 0.17)).scaled(1.2, 1, 0.9),
        fan(7, 72, 0.085, 0.8).scaled(1, 1, 0.5).at(0, 0.3, -0.24).turned(-16),
      ],
      paints: {
        sleeve: PALE_GOWN,
        forearm: '#8f9cf5',
        hand: SKIN,
        leg: PALE_GOWN,
        foot: PALE_GOWN,
      },
      rightHand: staff(pose.swell),
      leftHand: pose.swell > 0.5 && ball(FROST, 0.11 * pose.swell).at(0, 0, 0.12),
    },
    pose,
  );
  const girth = 1 + pose.squash / 2;
  return group(
    body,
    gown(pose)
      .scaled(girth, 1 - pose.squash, girth)
      .at(pose.sway, pose.lift, pose.lunge),
  );
}
