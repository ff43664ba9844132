import { jitter } from '../../kit/maths';
import { PAINT, TINTS, tintOf } from '../../kit/palette';
import { around, bothSides, group, type Part } from '../../kit/part';
import { ball, box, cylinder, lump, pillow, taper } from '../../kit/shapes';
import { ashlar, maul } from '../props/stonework';
import { humanHead } from './face';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Stance } from './rig';
import { swung } from './swing';

export const OCHRE = '#ff9608';
const HAIR = '#453848';
/** Duller than any cloth, so that a dye leaves it be. */
const APRON = '#80584a';

/** Folded square. */
function cap(): Part {
  return group(
    pillow(OCHRE, 0.55, 0.16, 0.5, 0.4).at(0, 0.07, 0),
    taper(OCHRE, 0.35, 0.1, 0.09, 4).scaled(1, 1, 0.9).at(0, 0.19, 0),
    box(PAINT.cream, 0.1, 0.05, 0.1).at(0, 0.25, 0),
    pillow(PAINT.cream, 0.58, 0.075, 0.53, 0.7),
  );
}

export function masonHead(pose: FullPose): Part {
  return group(
    humanHead(pose, HAIR, 8),
    pillow(PAINT.skin, 0.5, 0.2, 0.4, 0.8).at(0, 0.04, 0.02),
    pillow(HAIR, 0.55, 0.28, 0.26, 0.8).at(0, 0.27, -0.12),
    ball('#ffb08e', 0.058, 0.048, 0.05).at(0, 0.155, 0.24),
    bothSides((side) => [
      pillow(HAIR, 0.05, 0.22, 0.1, 0.8).at(side * 0.25, 0.26, 0.1),
      ball(HAIR, 0.115, 0.05, 0.045)
        .at(side * 0.1, 0.095, 0.235)
        .turned(0, side * 8, -side * 14),
      ball(HAIR, 0.045, 0.085, 0.04).at(side * 0.19, 0.03, 0.21),
    ]),
    cylinder(PAINT.white, 0.022, 0.22).at(-0.3, 0.28, 0.04).turned(70),
    cap().at(0, 0.39, -0.005).turned(-5, 0, -5),
  );
}

function workClothes(): Part {
  return group(
    pillow(OCHRE, 0.68, 0.34, 0.44, 0.85).at(0, 0.25, -0.01),
    pillow(OCHRE, 0.56, 0.28, 0.44, 0.8).at(0, 0.08, 0.01),
    pillow(APRON, 0.3, 0.26, 0.06, 0.6).at(0, 0.2, 0.215),
    pillow(APRON, 0.46, 0.27, 0.07, 0.6).at(0, -0.03, 0.23).turned(-7),
    pillow(PAINT.darkLeather, 0.585, 0.06, 0.49, 1).at(0, 0.06, 0.02),
    taper(PAINT.steel, 0.012, 0.06, 0.14, 4).scaled(1, 1, 0.3).at(0.1, -0.06, 0.28),
    bothSides((side) => [
      ball(PAINT.steel, 0.03).at(side * 0.1, 0.28, 0.245),
      box(APRON, 0.065, 0.42, 0.03)
        .at(0, 0.23, -0.228)
        .turned(0, 0, side * 42),
    ]),
  );
}

/** Stones that he has jolted out of the ground. */
function rubble(swell: number): Part {
  return around(5, (index) =>
    lump(tintOf(TINTS.rock, index), 0.085 + jitter(0.02, index), index).at(
      0,
      0.06 + swell * (0.3 + jitter(0.2, index, 2)),
      0.27,
    ),
  ).at(0, 0, 0.62);
}

/** With `pull` he has a block in his hands in place of the maul, and with `swell` stones fly. */
export function mason(partialPose: Pose, stance: Stance): Part {
  const pose = combine(partialPose);
  const hasBlock = pose.pull > 0.5;
  const hasMaul = stance === 'drawn' && !hasBlock;
  const [rightHand, leftHand] = [group(), group()];
  const slungMaul = group(maul().turned(0, 90).at(0, -0.12, 0))
    .at(0, 0.2, -0.4)
    .turned(-8, 0, -62);
  const figure = person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.27,
        legRadius: 0.098,
        hipReach: 0.15,
        torsoHeight: 0.41,
        shoulderReach: 0.365,
        armLength: 0.31,
        armRadius: 0.092,
        handRadius: 0.112,
        neckReach: 0.04,
      },
      head: masonHead(pose).scaled(0.95),
      torso: [workClothes(), !hasMaul && slungMaul],
      paints: {
        sleeve: OCHRE,
        forearm: PAINT.skin,
        hand: PAINT.skin,
        leg: PAINT.darkStone,
        foot: PAINT.darkLeather,
      },
      shoulder: () => ball(OCHRE, 0.135),
      rightHand: [rightHand, hasMaul && swung(maul(), pose)],
      leftHand,
    },
    pose,
  );
  const block = (): Part => {
    const [right, left] = [rightHand.place(), leftHand.place()];
    return ashlar()
      .scaled(1.15)
      .at(0, (right[1] + left[1]) / 2 + 0.04, (right[2] + left[2]) / 2 + 0.06);
  };
  return group(figure, hasBlock && block(), pose.swell > 0.1 && rubble(pose.swell));
}
