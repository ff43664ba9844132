import { jitter, wave } from '../../kit/maths';
import { glossy, glowing, PAINT, tintOf } from '../../kit/palette';
import { around, bothSides, group, row, type Part, type Side } from '../../kit/part';
import { ball, band, cylinder, dome, hoop, pillow, taper } from '../../kit/shapes';
import { BREWS, flask } from '../props/flasks';
import { humanHead, lash } from './face';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Stance } from './rig';

export const MAGENTA = '#dc38c0';
const SKIN = '#d99a6c';
const HAIR = '#fff4e6';
const BROWS = '#6a4040';
const FUMES = ['#c8ffa8', '#ffffff'];

function goggles(): Part {
  return bothSides((side) =>
    group(
      cylinder(PAINT.darkLeather, 0.105, 0.1).turned(90),
      hoop(PAINT.gold, 0.1, 0.03).at(0, 0, 0.05),
      ball(glossy('#9ff4ff'), 0.09, 0.09, 0.035).at(0, 0, 0.05),
      ball(glowing(PAINT.white), 0.024).at(-0.03, 0.03, 0.075),
    )
      .at(side * 0.125, 0, 0)
      .turned(0, side * 14),
  );
}

/** A cloud of hair, blown out sideways by one bang too many. */
function puff(side: Side, pose: FullPose): Part {
  return group(
    ball(HAIR, 0.135),
    group(around(6, () => ball(HAIR, 0.078).at(0, 0, 0.1))).turned(70, side * 24),
  ).at(side * 0.37, 0.42 + 0.014 * wave(pose.ripple, 0.2), -0.05 - pose.cape / 1400);
}

export function alchemistHead(pose: FullPose): Part {
  return group(
    humanHead(pose, BROWS, -3, SKIN),
    pillow(HAIR, 0.55, 0.34, 0.3, 0.95).at(0, 0.22, -0.1),
    dome(MAGENTA, 0.295, 0.26).at(0, 0.35, -0.015).turned(-8),
    band(PAINT.darkLeather, 0.285, 0.032).at(0, 0.38, -0.015).turned(-10),
    goggles().at(0, 0.45, 0.235).turned(-22),
    bothSides((side) => [
      puff(side, pose),
      ball(HAIR, 0.045, 0.11, 0.06).at(side * 0.24, 0.26, 0.14),
      hoop(PAINT.gold, 0.04, 0.014).at(side * 0.285, 0.1, 0.02),
      lash(side, pose),
    ]),
  );
}

function smock(pose: FullPose): Part {
  const brews = Object.values(BREWS);
  return group(
    pillow(MAGENTA, 0.38, 0.35, 0.3).at(0, 0.18, 0),
    taper(MAGENTA, 0.25, 0.15, 0.1).scaled(1, 1, 0.85).at(0, 0.32, 0),
    group(
      taper(MAGENTA, 0.31, 0.18, 0.23).at(0, -0.115, 0),
      band(PAINT.cream, 0.305, 0.022).at(0, -0.225, 0),
    )
      .scaled(1, 1, 0.88)
      .at(0, 0.09, 0)
      .turned(pose.cape / 5),
    pillow(PAINT.darkLeather, 0.4, 0.06, 0.33, 1).at(0, 0.1, 0),
    row(3, 0.36, (index) => flask(brews[index]).scaled(0.17)).at(0, 0.045, 0.21),
  );
}

/** The carboy on her back, in its harness. */
function carboy(): Part {
  return group(
    flask(BREWS.spirit).scaled(0.52),
    band(PAINT.gold, 0.17, 0.022).at(0, -0.08, 0),
    taper(PAINT.leather, 0.11, 0.16, 0.08).at(0, -0.15, 0),
  );
}

/** A ring of fumes that spreads round her feet. */
function fumes(swell: number): Part {
  return around(9, (index) =>
    ball(tintOf(FUMES, index), 0.13 + jitter(0.03, index)).at(
      0,
      0.1 + (swell - 0.5) * (0.3 + jitter(0.28, index, 1)),
      0.22 + 0.26 * swell,
    ),
  );
}

/** Her flask is a great one of fire with `trail`, has flown with `pull`, and has burst with `swell`. */
export function alchemist(partialPose: Pose, stance: Stance): Part {
  const pose = combine(partialPose);
  const isDrawn = stance === 'drawn';
  const held = (brew: keyof typeof BREWS, size: number): Part =>
    flask(BREWS[brew]).scaled(size).at(0, 0.12, 0.03);
  const figure = person(
    {
      build: { ...HERO_BUILD, legRadius: 0.064, armRadius: 0.056, shoulderReach: 0.225 },
      head: alchemistHead(pose),
      torso: [smock(pose), carboy().at(0, 0.14, -0.32).turned(-24)],
      paints: {
        sleeve: MAGENTA,
        forearm: PAINT.cream,
        hand: PAINT.darkLeather,
        leg: PAINT.darkLeather,
        foot: PAINT.darkLeather,
      },
      rightHand:
        isDrawn && pose.pull <= 0.5 && (pose.trail > 0.5 ? held('fire', 0.52) : held('oil', 0.38)),
      leftHand: isDrawn && held('fire', 0.28),
    },
    pose,
  );
  return group(figure, pose.swell > 0.3 && fumes(pose.swell));
}
