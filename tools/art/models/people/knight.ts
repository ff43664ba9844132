import { wave } from '../../kit/maths';
import { PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part } from '../../kit/part';
import { ball, band, box, dome, pillow, slab, symmetric, taper } from '../../kit/shapes';
import { scabbard, shield, sword } from '../props/weapons';
import { cape, tunic } from './clothes';
import { humanHead } from './face';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Stance } from './rig';
import { swung } from './swing';

const HAIR = '#8a4a2a';

function plume(pose: FullPose): Part {
  const feathers = times(5, (index) => {
    const flutter = wave(pose.ripple, index * 0.16) * index;
    const droop = index * index * (0.019 - pose.cape / 4500);
    const size = 0.105 - Math.abs(index - 1.4) * 0.013;
    return ball(index % 2 ? '#ff6350' : PAINT.red, size * 0.75, size, size * 1.1).at(
      flutter * 0.006,
      0.1 + index * 0.042 - droop + flutter * 0.005,
      0.02 - index * 0.088,
    );
  });
  return group(taper(PAINT.gold, 0.07, 0.045, 0.07), feathers);
}

export function knightHead(pose: FullPose): Part {
  const crest = symmetric(0, 0.1, 0.055, 0.01, 0, -0.065);
  return group(
    humanHead(pose, HAIR, 11),
    dome(PAINT.steel, 0.3, 0.24).at(0, 0.35, -0.005),
    band(PAINT.gold, 0.295, 0.027).at(0, 0.36, -0.005),
    pillow(PAINT.steel, 0.58, 0.38, 0.34, 0.8).at(0, 0.21, -0.12),
    bothSides((side) => [
      pillow(PAINT.steel, 0.07, 0.3, 0.2, 0.9)
        .at(side * 0.262, 0.19, 0.06)
        .turned(0, -side * 12),
      ball(PAINT.gold, 0.03, 0.058, 0.058).at(side * 0.3, 0.26, 0),
    ]),
    slab(PAINT.gold, crest, 0.04).at(0, 0.405, 0.305).turned(-12),
    plume(pose).at(0, 0.59, -0.02),
  );
}

export function knight(partialPose: Pose, stance: Stance): Part {
  const pose = combine(partialPose);
  const isDrawn = stance === 'drawn';
  const slungShield = shield()
    .at(0, 0.17, -0.26 - pose.cape / 600)
    .turned(-12 - pose.cape / 2, 180);
  return person(
    {
      build: HERO_BUILD,
      head: knightHead(pose),
      torso: [
        tunic(PAINT.blue),
        box(PAINT.cream, 0.08, 0.08, 0.03).at(0, 0.205, 0.152).turned(0, 0, 45),
        band(PAINT.red, 0.15, 0.05).at(0, 0.335, 0),
        cape(PAINT.red, pose),
        scabbard(!isDrawn).at(0.23, 0.11, 0.17).turned(-118, -18),
        !isDrawn && slungShield,
      ],
      paints: {
        sleeve: PAINT.navy,
        forearm: PAINT.steel,
        hand: PAINT.leather,
        leg: PAINT.navy,
        foot: PAINT.leather,
      },
      shoulder: (side) =>
        group(dome(PAINT.steel, 0.11, 0.095), band(PAINT.gold, 0.105, 0.016))
          .at(side * 0.015, 0, 0)
          .turned(0, 0, -side * 28),
      rightHand: isDrawn && swung(sword(), pose),
      leftHand: isDrawn && shield().at(0.03, 0, 0.09).turned(0, 22),
    },
    pose,
  );
}
