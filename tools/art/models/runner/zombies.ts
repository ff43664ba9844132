import { wave } from '../../kit/maths';
import { PAINT, type Paint } from '../../kit/palette';
import { around, group, type Part, type Pieces } from '../../kit/part';
import { band, cone, dome, pillow, taper } from '../../kit/shapes';
import { lurch } from '../horde/hordeClips';
import { tatters, zombieHead } from '../horde/zombie';
import { stride } from '../people/gaits';
import { combine, type Motion, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { stripedBoard } from './hazardParts';

function zombie(partialPose: Pose, cloth: Paint, hat: Pieces, carried?: Pieces): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: { ...HERO_BUILD, armLength: 0.34, armRadius: 0.055, neckReach: 0.05 },
      head: [zombieHead(PAINT.rot, pose), hat],
      torso: [
        pillow(cloth, 0.4, 0.36, 0.31).at(0, 0.18, 0),
        tatters(cloth, 0.19).scaled(1, 1, 0.8).at(0, 0.04, 0),
        carried,
      ],
      paints: {
        sleeve: cloth,
        forearm: PAINT.rot,
        hand: PAINT.rot,
        leg: PAINT.navy,
        foot: PAINT.darkRot,
      },
    },
    pose,
  );
}

/** Low and red-tipped, like everything that is jumped. */
export function crawler(pose: Pose): Part {
  const helmet = group(
    dome(PAINT.iron, 0.3, 0.2),
    band(PAINT.steel, 0.295, 0.03),
    cone(PAINT.red, 0.08, 0.3, 6).at(0, 0.31, 0),
    around(6, () => cone(PAINT.red, 0.07, 0.28, 6).at(0, 0.2, 0.27).turned(52)),
  );
  return zombie(pose, PAINT.teal, helmet.at(0, 0.42, -0.03).turned(-14));
}

/** Its shield is high and striped, like everything that is slid under. */
export function shieldbearer(pose: Pose): Part {
  const bucket = group(
    taper(PAINT.steel, 0.3, 0.23, 0.24),
    band(PAINT.iron, 0.3, 0.025).at(0, -0.11, 0),
  );
  const shield = stripedBoard(1.84, 0.66).scaled(0.62).at(0, 0.17, 0.3);
  return zombie(pose, PAINT.navy, bucket.at(0, 0.54, -0.02).turned(-10, 0, 9), shield);
}

export const shamble: Motion = (time) =>
  combine(lurch(time), {
    nod: -10,
    rightRaise: 85,
    leftRaise: 75,
    rightCross: -42,
    leftCross: -42,
    rightStretch: 0.3,
    leftStretch: 0.3,
  });

export const charge: Motion = (time) =>
  combine(stride(time, 1.35), {
    lean: 14,
    nod: -26,
    shout: 1,
    rightSpread: 100 + 18 * wave(time),
    leftSpread: 100 - 18 * wave(time),
    rightStretch: 0.3,
    leftStretch: 0.3,
  });

export const bearShield: Motion = (time) =>
  combine(stride(time, 0.7), {
    nod: -12,
    lean: -8,
    lift: 0.1,
    straddle: 12,
    roll: 3 * wave(time),
    rightRaise: 70,
    leftRaise: 70,
    rightCross: -35,
    leftCross: -35,
  });

export const crawl: Motion = (time) => ({
  tumble: 82,
  lift: -0.14,
  lunge: -0.25,
  nod: -78,
  roll: 8 * wave(time),
  straddle: 24,
  rightKnee: 40,
  leftKnee: 20,
  rightSpread: 112 + 30 * wave(time),
  leftSpread: 112 - 30 * wave(time),
  rightRaise: 20,
  leftRaise: 20,
  rightStretch: 0.5,
  leftStretch: 0.5,
  shout: 0.5 + 0.5 * wave(time),
});

export const SENT_FLYING: Pose = {
  lean: -15,
  nod: -15,
  straddle: 32,
  rightKick: 40,
  rightSpread: 115,
  leftSpread: 100,
  rightStretch: 0.3,
  leftStretch: 0.3,
  wince: 1,
  shout: 1,
};
