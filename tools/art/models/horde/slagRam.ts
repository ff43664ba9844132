import { TURN } from '../../kit/maths';
import { glossy, glowing, PAINT, tintOf } from '../../kit/palette';
import { bothSides, group, times, type Part, type Point, type Side } from '../../kit/part';
import { ball, band, between, box, cone, hoop, lump, pillow, taper } from '../../kit/shapes';
import { shutEye } from '../people/face';
import { combine, type FullPose, type Pose } from '../people/pose';

const SLAG = '#7a6390';
const CINDERS = ['#6b5582', '#826a9c', '#5a4772'];
const ARMOUR = glossy('#8f9bbd');
const LAVA = glowing('#ff6a1f');
const EMBER = glowing('#ffd23f');
const LEG_LENGTH = 0.44;

/** Curls back, down and forward again, thinning as it goes. */
function horn(side: Side): Part {
  const joints = 13;
  const pointAt = (joint: number): Point => {
    const along = joint / joints;
    const [angle, reach] = [along * TURN * 0.98 - 0.7, 0.27 - 0.1 * along];
    return [side * (0.16 + 0.44 * along), Math.cos(angle) * reach, -Math.sin(angle) * reach];
  };
  const radiusAt = (joint: number): number => 0.135 * (1 - (joint / joints) ** 2) + 0.01;
  return group(
    times(joints, (joint) => {
      const paint = joint > joints - 3 ? EMBER : joint % 2 ? PAINT.bone : '#e6c48a';
      return [
        ball(paint, radiusAt(joint)).at(...pointAt(joint)),
        between(pointAt(joint), pointAt(joint + 1), (length) =>
          taper(paint, radiusAt(joint), radiusAt(joint + 1), length, 12),
        ),
      ];
    }),
  );
}

export function slagRamHead(pose: FullPose): Part {
  return group(
    pillow(SLAG, 0.46, 0.44, 0.44).at(0, 0.2, 0),
    pillow('#a88cb4', 0.32, 0.24, 0.3).at(0, 0.07, 0.25),
    pillow(LAVA, 0.26, 0.12, 0.24).at(0, -0.03 - 0.03 * pose.shout, 0.24),
    pillow(SLAG, 0.28, 0.08, 0.28).at(0, -0.08 - 0.09 * pose.shout, 0.24),
    hoop(PAINT.gold, 0.07, 0.02).at(0, 0.02, 0.42),
    box(ARMOUR, 0.15, 0.3, 0.07).at(0, 0.31, 0.24).turned(-22),
    cone(ARMOUR, 0.065, 0.2, 4).at(0, 0.4, 0.32).turned(52),
    bothSides((side) => [
      (pose.wince > 0.5 ? shutEye(side) : ball(EMBER, 0.085, 0.065, 0.05)).at(
        side * 0.14,
        0.25,
        0.215,
      ),
      box(PAINT.ink, 0.19, 0.055, 0.07)
        .at(side * 0.14, 0.305, 0.23)
        .turned(0, 0, side * 26),
      ball(LAVA, 0.032).at(side * 0.075, 0.12, 0.385),
      horn(side).at(0, 0.24, -0.1),
    ]),
  );
}

function leg(kick: number): Part {
  return group(
    lump(tintOf(CINDERS, 1), 0.19, 4),
    taper(SLAG, 0.095, 0.13, LEG_LENGTH - 0.1).at(0, 0.05 - LEG_LENGTH / 2, 0),
    band(LAVA, 0.1, 0.03).at(0, 0.15 - LEG_LENGTH, 0),
    taper(ARMOUR, 0.145, 0.11, 0.13, 8).at(0, 0.065 - LEG_LENGTH, 0),
  ).turned(-kick);
}

function flame(height: number): Part {
  return group(
    cone(LAVA, 0.12, height, 6).at(0, height / 2, 0),
    bothSides((side) => cone(EMBER, 0.07, height * 0.6, 6).at(side * 0.06, height * 0.3, 0.03)),
  );
}

/** A molten core, seen through the gaps in its crust. */
function barrel(pose: FullPose): Part {
  return group(
    ball(pose.swell > 0.5 ? EMBER : LAVA, 0.4, 0.4, 0.57),
    times(4, (rib) =>
      times(7, (plate) => {
        const girth = [0.25, 0.31, 0.33, 0.28][rib] ?? 0;
        const crust = lump(tintOf(CINDERS, rib, plate), 0.155, rib * 7 + plate, 14);
        return group(crust.at(0, girth, 0.27 * rib - 0.42)).turned(0, 0, (plate + rib / 2) * 51.4);
      }),
    ),
    lump(SLAG, 0.2, 3).at(0, 0, -0.48),
    bothSides((side) =>
      group(
        pillow('#8a90b4', 0.4, 0.1, 0.42, 0.9),
        box(PAINT.gold, 0.05, 0.11, 0.44).at(side * 0.19, 0, 0),
        [-0.1, 0.1].map((z) => cone(PAINT.bone, 0.06, 0.2, 6).at(0, 0.13, z)),
      )
        .at(side * 0.33, 0.33, 0.14)
        .turned(0, 0, -side * 46),
    ),
    times(4, (tongue) => {
      const flicker = 0.06 * Math.sin((pose.ripple + tongue * 0.37) * TURN);
      return flame(
        (0.42 - 0.06 * tongue + flicker) * (1 + 0.6 * pose.swell) * (1 - 0.7 * pose.wince),
      )
        .at(0, 0.42 - 0.03 * tongue, 0.2 - 0.2 * tongue)
        .turned(-20 - pose.cape / 2);
    }),
    flame(0.3).at(0, 0.08, -0.6).turned(-60),
  );
}

/** On four legs: the arms' `raise` swings the front pair. */
export function slagRam(partialPose: Pose): Part {
  const pose = combine(partialPose);
  const body = group(
    barrel(pose).at(0, 0.26, -0.08),
    group(slagRamHead(pose).at(0, -0.14, 0.12))
      .scaled(1.08)
      .at(0, 0.44, 0.44)
      .turned(pose.nod - 6, pose.look, pose.cock),
    bothSides((side) => {
      const name = side < 0 ? 'right' : 'left';
      return [
        leg(pose[`${name}Raise`]).at(side * 0.27, 0, 0.22),
        leg(pose[`${name}Kick`]).at(side * 0.25, 0, -0.42),
      ];
    }),
  );
  return group(body.at(0, LEG_LENGTH, 0).turned(pose.tumble, 0, pose.roll))
    .scaled(1 + pose.squash / 2, 1 - pose.squash, 1)
    .at(0, pose.lift, pose.lunge);
}
