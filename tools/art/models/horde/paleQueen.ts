import { lerp } from '../../../../src/systems/core/numbers';
import { TURN } from '../../kit/maths';
import { glowing, PAINT } from '../../kit/palette';
import { around, bothSides, group, times, type Part, type Point, type Side } from '../../kit/part';
import {
  ball,
  band,
  box,
  cylinder,
  hoop,
  hull,
  lathe,
  outlineOf,
  rod,
  sheet,
  taper,
} from '../../kit/shapes';
import { FACE_DEPTH, shutEye } from '../people/face';
import { combine, type FullPose, type Pose } from '../people/pose';
import { person, type Build } from '../people/rig';
import { star } from '../props/emblems';
import { shard } from '../props/ice';

// She fights on snow by night, so her face is lit from within and her cloak is not blue.
const SKIN = glowing('#e6f4ff');
const HAIR = '#a9b8ff';
const GOWN = '#eef6ff';
const CLOAK = '#ac38b0';
const LINING = '#34205e';
const JEWEL = glowing('#ff4fa8');
const FROST = glowing('#7df3ff');
const WAIST = 0.78;

const BUILD: Build = {
  legLength: WAIST,
  legRadius: 0.02,
  hipReach: 0.02,
  torsoHeight: 0.42,
  shoulderReach: 0.22,
  armLength: 0.44,
  armRadius: 0.058,
  handRadius: 0.072,
  neckReach: 0.02,
};

/** Stands up behind the head like a hand of cards, each rib tipped with ice. */
function collar(): Part {
  return group(
    times(7, (rib) => {
      const out = rib / 3 - 1;
      const length = 0.56 - 0.08 * Math.abs(out);
      return group(
        hull(rib % 2 ? CLOAK : LINING, [
          [0, 0, 0.03],
          [0, 0, -0.03],
          [-0.115, length * 0.86, 0.02],
          [0.115, length * 0.86, 0.02],
          [0, length, -0.03],
        ]),
        shard(0.045, 0.22, rib).at(0, length - 0.06, -0.02),
      ).turned(0, 0, out * 70);
    }),
  );
}

function eye(side: Side): Part {
  return group(
    ball(LINING, 0.088, 0.058, 0.025),
    ball(JEWEL, 0.05, 0.038, 0.036).at(-side * 0.008, -0.006, 0),
    box(LINING, 0.2, 0.03, 0.04).at(side * 0.015, 0.045, 0.005),
  ).turned(0, side * 22, side * 20);
}

export function paleQueenHead(pose: FullPose): Part {
  return group(
    ball(SKIN, 0.245, 0.235, FACE_DEPTH).at(0, 0.23, 0),
    ball(SKIN, 0.13, 0.15, 0.14).at(0, 0.11, 0.06),
    ball(HAIR, 0.28, 0.27, 0.24).at(0, 0.27, -0.07),
    ball('#b0247c', 0.05, 0.02 + 0.035 * pose.shout, 0.025).at(0, 0.085, 0.195),
    bothSides((side) => [
      (pose.wince > 0.5 ? shutEye(side) : eye(side)).at(side * 0.105, 0.225, FACE_DEPTH - 0.025),
      ball(HAIR, 0.15, 0.06, 0.1)
        .at(side * 0.13, 0.385, 0.12)
        .turned(0, side * 25, -side * 28),
      lathe(HAIR, outlineOf(0, -0.56, 0.06, -0.36, 0.075, -0.12, 0, 0.06), 12)
        .at(side * 0.235, 0.3, 0.02)
        .turned(-8 + pose.lean, 0, side * 5),
    ]),
    band(PAINT.steel, 0.19, 0.035).at(0, 0.46, -0.02),
    group(
      [-2, -1, 0, 1, 2].map((point) =>
        group(
          shard(0.062, 0.44 - 0.09 * Math.abs(point), 1)
            .at(0, 0, 0.17)
            .turned(10),
        ).turned(0, point * 42),
      ),
    ).at(0, 0.45, -0.02),
    ball(JEWEL, 0.045, 0.06, 0.04).at(0, 0.48, 0.2),
  );
}

function staff(swell: number): Part {
  return group(
    cylinder(LINING, 0.028, 1.4).at(0, 0.02, 0),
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

/** Hangs from the waist, open at the front, and its hem billows. */
function cloak(pose: FullPose): Part {
  const pointAt = (across: number, along: number): Point => {
    const angle = lerp(0.13, 0.87, across) * TURN;
    const fold = 0.035 * Math.sin((across * 3 + pose.ripple / 2) * TURN);
    const reach = 0.17 + along * (0.33 + 0.05 * pose.swell + fold) + 0.04 * along ** 3;
    return [Math.sin(angle) * reach, lerp(WAIST + 0.08, 0.12, along), Math.cos(angle) * reach];
  };
  return group(
    sheet(CLOAK, pointAt),
    times(25, (tuft) => ball(PAINT.white, 0.055).at(...pointAt(tuft / 24, 1))),
    bothSides((side) =>
      rod(PAINT.steel, 0.022, pointAt((1 + side) / 2, 0), pointAt((1 + side) / 2, 1)),
    ),
  );
}

function gown(pose: FullPose): Part {
  const tier = (paint: string, radius: number, hem: number): Part =>
    lathe(paint, outlineOf(radius, hem, radius * 0.74, hem + 0.2, 0.13, WAIST + 0.06));
  return group(
    tier('#8fd8ff', 0.47, 0.02),
    tier('#c4ecff', 0.4, 0.2),
    tier(GOWN, 0.31, 0.42),
    cloak(pose),
    around(9, (index) =>
      shard(0.06, (0.2 + 0.1 * (index % 2)) * (1 + 0.6 * pose.swell), index)
        .at(0, 0, 0.48)
        .turned(16 + pose.swell * 14),
    ).turned(0, pose.ripple * 40),
  );
}

/** She glides: the gown stays on the ground, and only what is above the waist is posed. */
export function paleQueen(partialPose: Pose): Part {
  const pose = combine(partialPose, { straddle: -(partialPose.straddle ?? 0) });
  const body = person(
    {
      build: BUILD,
      head: paleQueenHead(pose),
      torso: [
        taper(GOWN, 0.11, 0.19, 0.36).scaled(1, 1, 0.8).at(0, 0.2, 0),
        band(LINING, 0.135, 0.04).at(0, 0.07, 0),
        ball(JEWEL, 0.045, 0.06, 0.03).at(0, 0.26, 0.14),
        collar().at(0, 0.34, -0.22).turned(-22),
      ],
      paints: { sleeve: CLOAK, forearm: GOWN, hand: SKIN, leg: GOWN, foot: GOWN },
      shoulder: (side) => [
        ball(CLOAK, 0.1),
        shard(0.05, 0.22, 1)
          .at(side * 0.04, 0.03, 0)
          .turned(0, 0, -side * 50),
      ],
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
