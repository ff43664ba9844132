import { jitter, wave } from '../../kit/maths';
import { glowing, PAINT, type Paint } from '../../kit/palette';
import { around, bothSides, group, row, times, type Part, type Pieces } from '../../kit/part';
import { ball, band, box, cone, cylinder, dome, lump, pillow, taper } from '../../kit/shapes';
import { stitches, tatters, zombieHead } from '../horde/zombie';
import { stride } from '../people/gaits';
import { combine, type FullPose, type Pose } from '../people/pose';
import { HERO_BUILD, person } from '../people/rig';

// The pack at the foot of the screen is seen from behind, and mostly from the shoulders up.

interface Chaser {
  readonly skin: Paint;
  readonly cloth: Paint;
  readonly headgear: Pieces;
  readonly back: Pieces;
  /** In the right hand, which otherwise claws. */
  readonly held?: Pieces;
}

/** Fingers spread along the forearm's line. */
function claw(skin: Paint): Part {
  return group(
    [-38, 0, 38].map((spread) =>
      group(cone(skin, 0.042, 0.17, 6).at(0, 0.13, 0)).turned(0, 0, spread),
    ),
  ).turned(90);
}

function chaser({ skin, cloth, headgear, back, held }: Chaser, pose: FullPose): Part {
  return person(
    {
      build: { ...HERO_BUILD, armLength: 0.36, armRadius: 0.058, handRadius: 0.075 },
      head: group(zombieHead(skin, pose), headgear).scaled(0.94),
      torso: [
        pillow(cloth, 0.44, 0.38, 0.33).at(0, 0.18, 0),
        tatters(cloth, 0.2).scaled(1, 1, 0.8).at(0, 0.04, 0),
        back,
      ],
      paints: { sleeve: cloth, forearm: skin, hand: skin, leg: PAINT.navy, foot: PAINT.darkRot },
      rightHand: held ?? claw(skin),
      leftHand: claw(skin),
    },
    pose,
  );
}

function scramble(time: number, manner: Pose): FullPose {
  return combine(stride(time, 1.3), manner, {
    roll: 7 * wave(time, 0.2),
    cock: 10 * wave(time, 0.35),
    twist: 10 * wave(time),
    shout: 0.6 + 0.4 * wave(time),
    leftSpread: 34,
    leftRaise: 118 - 26 * wave(time),
    leftElbow: 16 + 14 * wave(time, 0.2),
    leftStretch: 0.55,
    rightSpread: 34,
    rightRaise: 118,
    rightStretch: 0.55,
  });
}

function brain(): Part {
  return bothSides((side) =>
    times(4, (fold) =>
      ball(fold % 2 ? '#ff9cc0' : '#f57aa8', 0.105 - 0.012 * Math.abs(fold - 1.5), 0.09, 0.06)
        .at(side * 0.085, 0.02 - 0.02 * Math.abs(fold - 1.5), 0.08 * fold - 0.12)
        .turned(0, side * 18),
    ),
  );
}

function spine(): Part {
  return group(
    ball('#3f2c5e', 0.15, 0.14, 0.03),
    times(3, (rib) =>
      pillow(PAINT.bone, 0.24 - 0.04 * rib, 0.04, 0.05, 1).at(0, 0.07 - 0.07 * rib, -0.01),
    ),
    pillow(PAINT.bone, 0.05, 0.26, 0.07, 1).at(0, 0, -0.015),
  ).at(0, 0.21, -0.16);
}

/** Its head has come round the wrong way, which gives the pack a face. */
export function twistedChaser(time: number): Part {
  const headgear = [
    brain().scaled(1.15).at(0, 0.49, -0.02),
    stitches(3).at(0.08, 0.4, 0.21).turned(-24, 0, -10),
  ];
  return chaser(
    { skin: PAINT.rot, cloth: PAINT.purple, headgear, back: spine() },
    scramble(time, { look: 152 + 12 * wave(time, 0.1), nod: -4, rightRaise: 26 * wave(time) }),
  );
}

function torch(time: number): Part {
  const tongue = (paint: string, radius: number, height: number): Part =>
    group(
      ball(glowing(paint), radius),
      cone(glowing(paint), radius * 0.92, height).at(0, height / 2 + radius * 0.35, 0),
    );
  return group(
    taper(PAINT.darkWood, 0.028, 0.045, 0.34).at(0, 0.06, 0),
    cylinder(PAINT.iron, 0.065, 0.06).at(0, 0.22, 0),
    group(
      tongue('#ff8a24', 0.11, 0.24 + 0.05 * wave(time * 2)),
      tongue('#ffe66a', 0.068, 0.14).at(0, 0.02, -0.075),
    )
      .at(0, 0.32, 0)
      .turned(0, 0, 16 * wave(time, 0.3)),
  );
}

/** It snaps at its neighbour, and so is seen in profile. */
export function torchChaser(time: number): Part {
  const skin = '#6fc486';
  const headgear = [
    times(5, (spike) =>
      group(cone('#3d3a66', 0.075, 0.24, 5).at(0, 0.32, 0))
        .at(0, 0.26, 0)
        .turned(28 - 28 * spike + 6 * wave(time, 0.2)),
    ),
  ];
  const back = box(PAINT.navy, 0.15, 0.13, 0.02).at(0.06, 0.22, -0.165).turned(0, 0, 14);
  return chaser(
    { skin, cloth: PAINT.darkRed, headgear, back, held: torch(time) },
    scramble(time, {
      look: -108,
      rightRaise: -16 + 8 * wave(time),
      rightSpread: 14,
      rightCant: 36,
      rightStretch: -0.1,
    }),
  );
}

function pitchfork(): Part {
  return group(
    cylinder(PAINT.wood, 0.026, 0.6).at(0, 0.02, 0),
    box(PAINT.steel, 0.26, 0.045, 0.04).at(0, 0.32, 0),
    row(3, 0.33, () => cone(PAINT.steel, 0.032, 0.24, 6).at(0, 0.44, 0)),
  );
}

export function farmerChaser(time: number): Part {
  const strawHat = group(
    around(
      11,
      (straw) =>
        straw !== 4 &&
        cone(straw % 2 ? PAINT.straw : '#dfae4c', 0.11, 0.26 + jitter(0.04, straw), 4)
          .scaled(1, 1, 0.25)
          .at(0, 0, 0.27)
          .turned(98),
    ),
    dome('#dfae4c', 0.21, 0.19),
    band(PAINT.darkLeather, 0.205, 0.03).at(0, 0.045, 0),
  );
  const headgear = [
    strawHat.at(0.03, 0.48, 0.05).turned(26, 0, -14),
    stitches(4).scaled(1.3).at(0, 0.24, -0.225).turned(0, 0, 16),
    lump(PAINT.darkRot, 0.06, 1).scaled(1, 1, 0.4).at(-0.14, 0.13, -0.215),
  ];
  const braces = bothSides((side) =>
    box(PAINT.darkLeather, 0.055, 0.42, 0.02)
      .at(0, 0.2, -0.168)
      .turned(0, 0, side * 36),
  );
  return chaser(
    { skin: '#b0cf58', cloth: PAINT.teal, headgear, back: braces, held: pitchfork() },
    scramble(time, {
      look: -40,
      rightRaise: -40 + 14 * wave(time),
      rightSpread: 6,
      rightCant: 30,
      rightStretch: -0.25,
    }),
  );
}
