import { PAINT } from '../../kit/palette';
import { bothSides, group, type Part } from '../../kit/part';
import { ball, band, box, dome, lathe, outlineOf, pillow } from '../../kit/shapes';
import { humanHead } from './face';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person } from './rig';

const HAIR = '#a8552c';
const SHIRT = PAINT.cream;
const DUNGAREES = PAINT.orange;
const SIZE = 0.86;

function strawHat(): Part {
  return group(
    lathe(PAINT.straw, outlineOf(0, 0, 0.4, -0.025, 0.42, 0, 0.39, 0.02, 0.22, 0.06)),
    dome(PAINT.straw, 0.235, 0.21).at(0, 0.04, 0),
    band(PAINT.red, 0.22, 0.032).at(0, 0.08, 0),
  );
}

export function workerHead(pose: FullPose): Part {
  return group(
    humanHead(pose, HAIR, -6),
    pillow(HAIR, 0.545, 0.34, 0.28, 0.9).at(0, 0.27, -0.115),
    [-0.09, 0.02].map((x) => ball(HAIR, 0.09, 0.05, 0.06).at(x, 0.39, 0.19).turned(0, 0, 20)),
    // Pushed back, or the brim would hide the face from above.
    strawHat()
      .at(0, 0.43, -0.05)
      .turned(-17 + pose.squash * 50, 0, 5),
  );
}

function dungarees(): Part {
  return group(
    pillow(SHIRT, 0.39, 0.32, 0.3).at(0, 0.2, 0),
    pillow(DUNGAREES, 0.42, 0.22, 0.33).at(0, 0.05, 0),
    box(DUNGAREES, 0.22, 0.14, 0.04).at(0, 0.19, 0.145),
    bothSides((side) => [
      pillow(DUNGAREES, 0.06, 0.3, 0.325, 0.9).at(side * 0.09, 0.22, 0),
      ball(PAINT.gold, 0.026).at(side * 0.085, 0.235, 0.168),
    ]),
  );
}

export function worker(partialPose: Pose, tool?: Part): Part {
  const pose = combine(partialPose);
  const figure = person(
    {
      build: HERO_BUILD,
      head: workerHead(pose),
      torso: dungarees(),
      paints: {
        sleeve: SHIRT,
        forearm: PAINT.skin,
        hand: PAINT.skin,
        leg: DUNGAREES,
        foot: PAINT.darkLeather,
      },
      rightHand: tool?.scaled(1.2),
    },
    pose,
  );
  return group(figure).scaled(SIZE);
}
