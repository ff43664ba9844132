import { jitter, wave } from '../../kit/maths';
import { glossy, glowing, PAINT, tintOf } from '../../kit/palette';
import { around, bothSides, group, times, type Part } from '../../kit/part';
import {
  ball,
  band,
  box,
  cone,
  cylinder,
  dome,
  hoop,
  lump,
  slab,
  symmetric,
} from '../../kit/shapes';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';
import { stitches, zombieEyes } from './zombie';

const FUR = '#7d6486';
const SNOUT = '#ffa8b0';
const HELMET = glossy('#ffb02a');
/** Darker than any region's ground. */
const SOIL = ['#8a5838', '#74462f', '#a06c44'];

function minersHelmet(): Part {
  return group(
    dome(HELMET, 0.27, 0.21),
    cylinder(HELMET, 0.32, 0.03).at(0, 0, 0.02),
    group(
      cylinder(PAINT.iron, 0.095, 0.1).turned(90),
      hoop(PAINT.steel, 0.095, 0.022).at(0, 0, 0.05),
      ball(glowing('#f2ffd0'), 0.082, 0.082, 0.04).at(0, 0, 0.05),
    ).at(0, 0.13, 0.24),
  );
}

/** A mole's. */
export function diggerHead(pose: FullPose): Part {
  return group(
    ball(FUR, 0.3, 0.25, 0.27).at(0, 0.19, 0),
    zombieEyes(pose, 0.058).at(0, 0.255, 0.235),
    ball(SNOUT, 0.125, 0.09, 0.17).at(0, 0.13, 0.27),
    ball(glossy('#ff4f7e'), 0.07, 0.056, 0.056).at(0, 0.16, 0.43),
    ball(PAINT.mouth, 0.1, 0.04 + 0.05 * pose.shout, 0.08).at(0, 0.04, 0.24),
    bothSides((side) => box(PAINT.cream, 0.055, 0.11, 0.03).at(side * 0.032, 0.02, 0.35)),
    minersHelmet().at(0, 0.36, -0.05).turned(-15, 0, -6),
  );
}

/** A spade's blade in place of a hand, in line with the forearm. */
function spade(): Part {
  const blade = symmetric(0, 0.44, 0.13, 0.33, 0.17, 0.18, 0.16, 0.05, 0, 0.05);
  return group(
    group(
      slab(PAINT.steel, blade, 0.045),
      cone(PAINT.iron, 0.06, 0.3, 6).at(0, 0.16, 0),
      band(PAINT.darkRed, 0.07, 0.028).at(0, 0.02, 0),
    ).turned(90),
  );
}

export function digger(partialPose: Pose): Part {
  const pose = combine(partialPose);
  return person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.2,
        hipReach: 0.16,
        torsoHeight: 0.42,
        shoulderReach: 0.3,
        armLength: 0.26,
        armRadius: 0.075,
        neckReach: 0.1,
      },
      head: diggerHead(pose).at(0, -0.03, 0),
      torso: [
        ball(FUR, 0.33, 0.32, 0.3).at(0, 0.22, -0.02),
        ball('#d8c0b8', 0.21, 0.2, 0.12).at(0, 0.19, 0.19),
        band(PAINT.darkLeather, 0.29, 0.035).scaled(1, 1, 0.94).at(0, 0.06, -0.01),
        stitches(4).at(0.03, 0.28, -0.315).turned(0, 0, 30),
        cone(SNOUT, 0.05, 0.22).at(0, 0.06, -0.37).turned(-70),
      ],
      paints: { sleeve: FUR, forearm: FUR, hand: SNOUT, leg: FUR, foot: SNOUT },
      rightHand: spade(),
      leftHand: spade(),
    },
    pose,
  );
}

/** A ring of turned earth that heaves as `time` goes round. */
function spoil(time: number): Part {
  return group(
    dome(tintOf(SOIL, 1), 0.44, 0.2),
    around(10, (clod) =>
      lump(tintOf(SOIL, clod), 0.13 + jitter(0.03, clod), clod).at(
        0,
        0.06 + 0.025 * wave(time, clod * 0.3),
        0.39,
      ),
    ),
    around(7, (clod) =>
      lump(tintOf(SOIL, clod, 1), 0.1, clod).at(0, 0.17 + 0.02 * wave(time, clod * 0.4), 0.28),
    ),
  );
}

/** Clods thrown up and out, `age` of the way through their flight. */
function clods(count: number, reach: number, ageOf: (clod: number) => number): Part {
  return group(
    times(count, (clod) => {
      const age = ageOf(clod);
      const height = 0.2 + 4 * reach * age * (1 - age) * (0.8 + jitter(0.3, clod));
      return group(
        lump(tintOf(SOIL, clod, 2), 0.06, clod, 10).at(0, height, 0.3 + 0.6 * reach * age),
      ).turned(0, 70 + clod * 137.5);
    }),
  );
}

/** Underground, with only its helmet and eyes showing. */
export function burrowedDigger(time: number): Part {
  return group(
    spoil(time),
    diggerHead(combine())
      .scaled(0.82)
      .at(0, 0.06 + 0.025 * wave(time), -0.02)
      .turned(-10, 16 * wave(time, 0.25)),
    clods(3, 0.3, (clod) => (time + clod / 3) % 1),
  );
}

/** Drills up out of its mound, which sinks away as it lands. */
export function surfacingDigger(pose: Pose, time: number): Part {
  const left = Math.min(1, (1 - time) * 2.5);
  return group(
    digger(pose),
    left > 0 && spoil(time).scaled(1.1, left, 1.1),
    time > 0 && time < 1 && clods(9, 0.75, () => time),
  );
}
