import type { Armour } from '../../../../src/systems/tactics/content/effects/armours';
import { wave } from '../../kit/maths';
import { PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part, type Side } from '../../kit/part';
import {
  ball,
  band,
  box,
  cone,
  cylinder,
  dome,
  pillow,
  slab,
  outlineOf,
  symmetric,
  taper,
} from '../../kit/shapes';
import { scabbard, shield, sword } from '../props/weapons';
import { crest } from '../buildings/parts/heraldry';
import { cape, tunic } from './clothes';
import { humanHead } from './face';
import { BLUED, cuirass, greatPauldron, PLATED_LIMBS } from './plate';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Outfit, type Stance } from './rig';
import { swung } from './swing';

const HAIR = '#8a4a2a';
export const PLUME_TIPS = '#ff6350';

function plume(pose: FullPose): Part {
  const feathers = times(5, (index) => {
    const flutter = wave(pose.ripple, index * 0.16) * index;
    const droop = index * index * (0.019 - pose.cape / 4500);
    const size = 0.105 - Math.abs(index - 1.4) * 0.013;
    return ball(index % 2 ? PLUME_TIPS : PAINT.red, size * 0.75, size, size * 1.1).at(
      flutter * 0.006,
      0.1 + index * 0.042 - droop + flutter * 0.005,
      0.02 - index * 0.088,
    );
  });
  return group(taper(PAINT.gold, 0.07, 0.045, 0.07), feathers);
}

export function knightHead(pose: FullPose): Part {
  const badge = symmetric(0, 0.1, 0.055, 0.01, 0, -0.065);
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
    slab(PAINT.gold, badge, 0.04).at(0, 0.405, 0.305).turned(-12),
    plume(pose).at(0, 0.59, -0.02),
  );
}

/** A mop of hair, and a headband whose ends fly like the plume. */
function bareHead(pose: FullPose): Part {
  return group(
    humanHead(pose, HAIR, 11),
    pillow(HAIR, 0.56, 0.36, 0.32, 0.9).at(0, 0.27, -0.11),
    ball(HAIR, 0.29, 0.16, 0.27).at(0, 0.42, -0.01),
    [-0.15, -0.03, 0.1].map((x) =>
      cone(HAIR, 0.09, 0.22, 6)
        .at(x, 0.54, 0.1)
        .turned(42, x * 200),
    ),
    band(PAINT.red, 0.28, 0.036).scaled(1.02, 1, 0.95).at(0, 0.37, -0.015),
    bothSides((side) =>
      group(ball(PAINT.red, 0.05, 0.13, 0.03).at(0, -0.12, 0))
        .at(0, 0.37, -0.29)
        .turned(25 + pose.cape + 8 * wave(pose.ripple, side * 0.2), 0, side * 26),
    ),
  );
}

/** Closed, and winged with gold. */
function greatHelm(pose: FullPose): Part {
  const wing = outlineOf(0, 0, 0.13, 0.03, 0.23, 0.17, 0.15, 0.16, 0.2, 0.32, 0.06, 0.23, 0, 0.12);
  return group(
    cylinder(BLUED, 0.295, 0.42).at(0, 0.2, 0),
    dome(BLUED, 0.295, 0.19).at(0, 0.41, 0),
    [0.01, 0.39].map((y) => band(PAINT.gold, 0.295, 0.028).at(0, y, 0)),
    pillow(PAINT.ink, 0.44, 0.1, 0.24, 1).at(0, 0.27, 0.19),
    box(PAINT.gold, 0.06, 0.4, 0.05).at(0, 0.2, 0.3),
    bothSides((side) => [
      ball(PAINT.white, 0.04, pose.wince > 0.5 ? 0.01 : 0.03, 0.02).at(side * 0.105, 0.27, 0.31),
      [0.1, 0.17].map((x) => box(PAINT.ink, 0.028, 0.09, 0.03).at(side * x, 0.12, 0.33 - x * 0.5)),
      group(slab(PAINT.gold, wing, 0.05).at(0.27, 0.33, 0).turned(0, 25)).scaled(side, 1, 1),
    ]),
    plume(pose).scaled(1.15).at(0, 0.59, -0.02),
  );
}

function surcoat(): Part {
  return group(
    tunic(PAINT.blue),
    box(PAINT.cream, 0.08, 0.08, 0.03).at(0, 0.205, 0.152).turned(0, 0, 45),
  );
}

function pauldron(side: Side): Part {
  return group(dome(PAINT.steel, 0.11, 0.095), band(PAINT.gold, 0.105, 0.016))
    .at(side * 0.015, 0, 0)
    .turned(0, 0, -side * 28);
}

const LIMBS = { hand: PAINT.leather, leg: PAINT.navy, foot: PAINT.leather };

export const KNIGHT_OUTFITS: Record<Armour, Outfit> = {
  tunic: {
    head: bareHead,
    body: surcoat,
    paints: { ...LIMBS, sleeve: PAINT.cream, forearm: PAINT.skin },
  },
  mail: {
    head: knightHead,
    body: surcoat,
    paints: { ...LIMBS, sleeve: PAINT.navy, forearm: PAINT.steel },
    shoulder: pauldron,
  },
  plate: {
    head: greatHelm,
    body: () => cuirass(crest().scaled(0.8)),
    paints: PLATED_LIMBS,
    shoulder: greatPauldron,
  },
};

export function knight(partialPose: Pose, stance: Stance, armour: Armour = 'mail'): Part {
  const { head, body, paints, shoulder } = KNIGHT_OUTFITS[armour];
  const pose = combine(partialPose);
  const isDrawn = stance === 'drawn';
  const slungShield = shield()
    .at(0, 0.17, -0.26 - pose.cape / 600)
    .turned(-12 - pose.cape / 2, 180);
  return person(
    {
      build: HERO_BUILD,
      head: head(pose),
      torso: [
        body(),
        band(PAINT.red, 0.15, 0.05).at(0, 0.335, 0),
        cape(PAINT.red, pose),
        scabbard(!isDrawn).at(0.23, 0.11, 0.17).turned(-118, -18),
        !isDrawn && slungShield,
      ],
      paints,
      shoulder,
      rightHand: isDrawn && swung(sword(), pose),
      leftHand: isDrawn && shield().at(0.03, 0, 0.09).turned(0, 22),
    },
    pose,
  );
}
