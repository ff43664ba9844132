import { jitter } from '../../kit/maths';
import { glossy, glowing, PAINT, tintOf } from '../../kit/palette';
import { around, bothSides, group, row, times, type Part } from '../../kit/part';
import { ball, band, box, cone, cylinder, dome, lump, pillow, taper } from '../../kit/shapes';
import { FACE_DEPTH } from '../people/face';
import { combine, type FullPose, type Pose } from '../people/pose';
import { person, type Build } from '../people/rig';
import { jaw, tatters, zombieEyes } from './zombie';

const SKIN = '#4fb3a0';
const MOSS = ['#8fbf3a', '#6da336', '#b0d24a'];
const MIRE_ROBE = '#8a3fb8';

const BUILD: Build = {
  legLength: 0.34,
  legRadius: 0.135,
  hipReach: 0.22,
  torsoHeight: 0.82,
  shoulderReach: 0.46,
  armLength: 0.56,
  armRadius: 0.12,
  handRadius: 0.16,
  neckReach: 0.16,
};

function toadstool(): Part {
  return group(
    taper(PAINT.cream, 0.045, 0.03, 0.14).at(0, 0.07, 0),
    dome(PAINT.red, 0.115, 0.09).at(0, 0.13, 0),
    around(4, () => ball(PAINT.white, 0.024).at(0, 0.185, 0.07)),
  );
}

function crown(): Part {
  return group(
    taper(PAINT.gold, 0.25, 0.28, 0.13).at(0, 0.06, 0),
    dome(MIRE_ROBE, 0.24, 0.14).at(0, 0.11, 0),
    around(6, (point) => [
      cone(PAINT.gold, 0.105, 0.28, 4).scaled(1, 1, 0.5).at(0, 0.25, 0.28).turned(14),
      ball(PAINT.gold, 0.04).at(0, 0.39, 0.315),
      ball(point % 2 ? PAINT.ghostlight : glossy(PAINT.red), 0.045).at(0, 0.07, 0.26),
    ]),
  );
}

export function mireKingHead(pose: FullPose): Part {
  const strand = (index: number): Part => {
    const length = 0.4 - 0.07 * Math.abs(index - 2.5);
    return cone(tintOf(MOSS, index), 0.085, length, 6)
      .at(0, -length / 2, 0.03)
      .turned(162);
  };
  return group(
    pillow(SKIN, 0.56, 0.46, FACE_DEPTH * 2).at(0, 0.2, 0),
    zombieEyes(pose, 0.06).at(0, 0.25, FACE_DEPTH),
    ball('#3c9488', 0.06, 0.055, 0.07).at(0, 0.17, FACE_DEPTH + 0.03),
    jaw(SKIN, pose, 0.46).at(0, 0.02, FACE_DEPTH + 0.04),
    row(6, 0.52, strand).at(0, -0.02 - 0.07 * pose.shout, FACE_DEPTH + 0.06),
    bothSides((side) => [
      pillow(tintOf(MOSS, 2), 0.22, 0.07, 0.09)
        .at(side * 0.13, 0.335, FACE_DEPTH + 0.03)
        .turned(0, 0, side * 20),
      cone(SKIN, 0.08, 0.2, 4)
        .at(side * 0.35, 0.24, 0)
        .turned(0, 0, -side * 70),
    ]),
    crown().at(0, 0.39, -0.02).turned(-6, 0, 7),
  );
}

/** A drowned tree, gripped by its thin end. */
function club(swell: number): Part {
  return group(
    taper(PAINT.darkWood, 0.055, 0.075, 0.4).at(0, 0.02, 0),
    taper(PAINT.darkWood, 0.075, 0.21, 0.66, 8).at(0, 0.53, 0),
    cylinder(PAINT.cutWood, 0.17, 0.02, 8).at(0, 0.865, 0),
    band(PAINT.gold, 0.125, 0.03).at(0, 0.42, 0),
    around(5, (spike) =>
      cone(PAINT.bone, 0.055, 0.17, 6)
        .at(0, 0.62 + 0.13 * (spike % 2), 0.23)
        .turned(85),
    ),
    lump(tintOf(MOSS, 1), 0.11, 2).at(0.08, 0.85, 0.03),
    swell > 0.5 && wisp(0.17 * swell).at(0, 1, 0),
  );
}

function wisp(radius: number): Part {
  return group(
    ball(PAINT.ghostlight, radius),
    cone(PAINT.ghostlight, radius * 0.85, radius * 2).at(0, radius * 1.4, 0),
    ball(glowing('#f4ffd8'), radius * 0.6).at(0, 0, radius * 0.55),
  );
}

function mantle(): Part {
  return around(9, (clump) =>
    lump(tintOf(MOSS, clump), 0.19 + jitter(0.03, clump), clump).at(0, 0, 0.29),
  ).scaled(1.25, 0.85, 0.9);
}

export function mireKing(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: BUILD,
      head: mireKingHead(pose).at(0, -0.03, 0.06),
      torso: [
        ball(SKIN, 0.44, 0.44, 0.4).at(0, 0.34, 0.04),
        ball('#b7e3c0', 0.3, 0.29, 0.17).at(0, 0.3, 0.31),
        group(
          taper(MIRE_ROBE, 0.53, 0.4, 0.76).at(0, -0.38, 0),
          band(PAINT.cream, 0.52, 0.05).at(0, -0.74, 0),
          tatters(MIRE_ROBE, 0.53, 12).at(0, -0.79, 0),
        )
          .scaled(1, 1, 0.62)
          .at(0, 0.76, -0.16)
          .turned(4 + pose.cape / 4),
        band(PAINT.darkLeather, 0.36, 0.055).at(0, 0.07, 0.05),
        box(PAINT.gold, 0.2, 0.15, 0.06).at(0, 0.07, 0.45),
        tatters(PAINT.darkGreen, 0.36, 10).scaled(1, 1.4, 1).at(0, 0.02, 0.05),
        mantle().at(0, 0.72, -0.07),
        toadstool().scaled(1.5).at(0.42, 0.82, -0.08).turned(0, 0, -22),
        toadstool().at(0.52, 0.78, 0.08).turned(14, 0, -44),
        toadstool().scaled(1.1).at(-0.36, 0.82, -0.2).turned(-14, 0, 20),
        times(3, (reed) =>
          group(
            cylinder(PAINT.darkGreen, 0.016, 0.4).at(0, 0.2, 0),
            pillow(PAINT.leather, 0.07, 0.18, 0.07, 1).at(0, 0.44, 0),
          )
            .at(0.1 * reed - 0.1, 0.72, -0.38)
            .turned(-16, 0, 18 - 18 * reed),
        ),
      ],
      paints: { sleeve: SKIN, forearm: SKIN, hand: SKIN, leg: SKIN, foot: '#3c8478' },
      rightHand: club(pose.swell),
      leftHand: [
        band(PAINT.gold, 0.135, 0.045).at(0, 0, -0.15).turned(90),
        pose.swell > 0.5 &&
          wisp(0.15 * pose.swell)
            .at(0, 0, 0.26)
            .turned(90),
      ],
    },
    pose,
  );
}
