import { wave } from '../../kit/maths';
import { PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import { ball, band, box, cone, hoop, pillow, taper } from '../../kit/shapes';
import { arrow, bow } from '../props/weapons';
import { cape, tunic } from './clothes';
import { humanHead } from './face';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Stance } from './rig';

const HAIR = '#ff8a34';
/** Deeper and bluer than any grass that she stands on. */
export const RANGER_GREEN = '#16a372';

function hood(pose: FullPose): Part {
  const flop = pose.cape / 2 + 6 * wave(pose.ripple);
  return group(
    pillow(RANGER_GREEN, 0.63, 0.58, 0.48, 0.95).at(0, 0.26, -0.075),
    hoop(PAINT.yellow, 0.285, 0.036, 220).at(0, 0.225, 0.155).turned(0, 0, -20),
    group(cone(RANGER_GREEN, 0.19, 0.36).at(0, 0.18, 0), ball(PAINT.yellow, 0.04).at(0, 0.36, 0))
      .at(0, 0.41, -0.16)
      .turned(-48 - flop / 2),
    group(ball(PAINT.red, 0.055, 0.18, 0.035).at(0, 0.16, 0))
      .at(0.24, 0.44, 0.02)
      .turned(-16 - flop, 0, -20),
  );
}

function plait(pose: FullPose): Part {
  const knots = times(3, (knot) => ball(HAIR, 0.062 - knot * 0.008).at(0, -knot * 0.075, 0));
  return group(knots).turned(-20 + 8 * wave(pose.ripple));
}

export function rangerHead(pose: FullPose): Part {
  return group(
    humanHead(pose, '#b8501e', 6),
    hood(pose),
    bothSides((side) => [
      ball(HAIR, 0.15, 0.07, 0.08)
        .at(side * 0.115, 0.385, 0.185)
        .turned(0, side * 12, -side * 24),
      plait(pose).at(side * 0.235, 0.06, 0.15),
    ]),
  );
}

function quiver(): Part {
  return group(
    taper(PAINT.leather, 0.06, 0.08, 0.34),
    band(PAINT.gold, 0.078, 0.018).at(0, 0.16, 0),
    bothSides((side) =>
      arrow(0.36)
        .at(side * 0.035, 0.16, 0)
        .turned(180, 0, side * 8),
    ),
  );
}

export function ranger(partialPose: Pose, stance: Stance): Part {
  const pose = combine(partialPose);
  const isDrawn = stance === 'drawn';
  const slung = group(
    quiver().turned(0, 0, 38),
    !isDrawn && group(bow().turned(0, 90)).at(0.04, 0, -0.09).turned(0, 0, -48),
  );
  return person(
    {
      build: { ...HERO_BUILD, legRadius: 0.068, armRadius: 0.056, handRadius: 0.072 },
      head: rangerHead(pose),
      torso: [
        tunic('#e9b35c'),
        box(PAINT.darkLeather, 0.42, 0.05, 0.03).at(0, 0.2, 0.15).turned(0, 0, -34),
        taper(RANGER_GREEN, 0.28, 0.16, 0.12).scaled(1, 1, 0.8).at(0, 0.32, 0),
        cape(RANGER_GREEN, pose, 0.4),
        slung.at(0, 0.15, -0.28 - pose.cape / 600).turned(-8 - pose.cape / 3),
      ],
      paints: {
        sleeve: RANGER_GREEN,
        forearm: PAINT.leather,
        hand: PAINT.skin,
        leg: PAINT.darkLeather,
        foot: PAINT.leather,
      },
      leftHand: isDrawn && bow(pose.pull).scaled(1.3, 1.12, 1.25),
    },
    pose,
  );
}
