import { MathUtils } from 'three';
import { lerp } from '../../../../src/systems/core/numbers';
import { wave } from '../../kit/maths';
import { glossy, PAINT, type Paint } from '../../kit/palette';
import { bothSides, group, times, type Part, type Point } from '../../kit/part';
import { ball, band, box, dome, pillow, sheet, taper } from '../../kit/shapes';
import { coil, harpoon, rope } from '../props/whaling';
import { humanHead, lash } from './face';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Stance } from './rig';

/** Bluer than the warden's teal, and greener than the knight's blue. */
export const SEA_TEAL = '#0aa2c0';
const OILSKIN = glossy(SEA_TEAL);
const LINING = PAINT.yellow;
const HAIR = '#6b3a34';
const LINE_THICKNESS = 0.017;

/** Turned up over the face and long down the neck. It covers the share `from` to `to` of its width. */
function brim(paint: Paint, pose: FullPose, from: number, to: number): Part {
  return bothSides((side) =>
    sheet(paint, (round, out) => {
      const angle = (round + (side - 1) / 2) * Math.PI;
      const back = (1 - Math.cos(angle)) / 2;
      const flap = back * back * (pose.cape / 5 + 3 * wave(pose.ripple));
      const slope = MathUtils.degToRad(lerp(78, -42, back ** 0.6) + flap);
      const width = (0.075 + 0.065 * (1 - back) ** 3 + 0.17 * back ** 5) * lerp(from, to, out);
      const reach = 0.28 + Math.cos(slope) * width;
      return [
        Math.sin(angle) * reach,
        Math.sin(slope) * width - 0.04 * back,
        Math.cos(angle) * reach,
      ];
    }),
  );
}

function souwester(pose: FullPose): Part {
  return group(
    dome(OILSKIN, 0.29, 0.28).at(0, -0.02, 0).turned(-6),
    ball(LINING, 0.045).at(0, 0.26, -0.03),
    brim(OILSKIN, pose, 0, 0.75),
    brim(LINING, pose, 0.75, 1),
    brim(LINING, pose, 0, 1).scaled(1.03, 1, 1.03).at(0, -0.012, 0),
  );
}

function braid(pose: FullPose): Part {
  return group(
    times(4, (knot) => ball(HAIR, 0.075 - knot * 0.007).at(0, -knot * 0.08, 0)),
    ball(PAINT.red, 0.042).at(0, -0.31, 0),
  ).turned(-22 + 7 * wave(pose.ripple), 0, -6);
}

export function harpoonerHead(pose: FullPose): Part {
  return group(
    humanHead(pose, HAIR, 13),
    pillow(HAIR, 0.57, 0.42, 0.36, 0.9).at(0, 0.2, -0.085),
    ball(HAIR, 0.19, 0.055, 0.07).at(0.07, 0.36, 0.2).turned(0, 10, -12),
    bothSides((side) => [
      ball(HAIR, 0.05, 0.15, 0.08).at(side * 0.25, 0.26, 0.12),
      lash(side, pose),
    ]),
    braid(pose).at(0.24, 0.07, 0.14),
    souwester(pose).at(0, 0.4, -0.01),
  );
}

/** Open over a striped jersey, with skirts that fly. */
function coat(pose: FullPose): Part {
  return group(
    pillow(OILSKIN, 0.41, 0.35, 0.32).at(0, 0.18, 0),
    times(5, (stripe) =>
      box(stripe % 2 ? PAINT.navy : PAINT.white, 0.15, 0.05, 0.04).at(
        0,
        0.11 + stripe * 0.046,
        0.15,
      ),
    ),
    group(taper(OILSKIN, 0.29, 0.2, 0.2).at(0, -0.1, 0), band(LINING, 0.285, 0.02).at(0, -0.195, 0))
      .scaled(1, 1, 0.85)
      .at(0, 0.07, 0)
      .turned(pose.cape / 5),
    pillow(PAINT.darkLeather, 0.425, 0.06, 0.345, 1).at(0, 0.07, 0),
    box(PAINT.steel, 0.08, 0.075, 0.03).at(0, 0.07, 0.175),
  );
}

function line(from: Point, to: Point, sag: number): Part {
  return rope(LINE_THICKNESS, (along) => [
    lerp(from[0], to[0], along),
    lerp(from[1], to[1], along) - sag * Math.sin(along * Math.PI),
    lerp(from[2], to[2], along),
  ]);
}

/** With `pull` her harpoon has flown and its line runs ahead, or with `swell` too, aloft. */
export function harpooner(partialPose: Pose, stance: Stance): Part {
  const pose = combine(partialPose);
  const isDrawn = stance === 'drawn';
  const isCast = pose.pull > 0.5;
  const [rightHand, leftHand] = [group(), group()];
  const slung = group(
    coil(0.15).at(0, 0, -0.05),
    group(harpoon().at(0, -0.06, 0)).turned(0, 0, 42),
  );
  const figure = person(
    {
      build: { ...HERO_BUILD, legRadius: 0.072, armRadius: 0.06, handRadius: 0.074 },
      head: harpoonerHead(pose),
      torso: [coat(pose), !isDrawn && slung.at(0, 0.12, -0.24)],
      paints: {
        sleeve: OILSKIN,
        forearm: OILSKIN,
        hand: PAINT.skin,
        leg: PAINT.navy,
        foot: LINING,
      },
      rightHand: [rightHand, isDrawn && !isCast && harpoon().scaled(1.1)],
      leftHand: [leftHand, isDrawn && coil().at(0.03, -0.11, 0.02).turned(0, 50)],
    },
    pose,
  );
  if (!isCast) return figure;
  const ahead: Point = [0, lerp(0.58, 1.62, pose.swell), lerp(1.05, 0.7, pose.swell)];
  const hand = rightHand.place();
  return group(figure, line(hand, ahead, 0), line(leftHand.place(), hand, 0.08));
}
