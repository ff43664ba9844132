import type { Armour } from '../../../../src/systems/tactics/content/effects/armours';
import { wave } from '../../kit/maths';
import { PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part, type Side } from '../../kit/part';
import {
  ball,
  band,
  box,
  cone,
  dome,
  hoop,
  pillow,
  slab,
  symmetric,
  taper,
} from '../../kit/shapes';
import { arrow, bow } from '../props/weapons';
import { cape, tunic } from './clothes';
import { humanHead } from './face';
import { BLUED, cuirass, greatPauldron, PLATED_LIMBS } from './plate';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Outfit, type Stance } from './rig';

const HAIR = '#ff8a34';
const BROWS = '#b8501e';
/** Deeper and bluer than any grass that she stands on. */
export const RANGER_GREEN = '#16a372';

function flopOf(pose: FullPose): number {
  return pose.cape / 2 + 6 * wave(pose.ripple);
}

function feather(pose: FullPose): Part {
  return group(ball(PAINT.red, 0.055, 0.18, 0.035).at(0, 0.16, 0))
    .at(0.24, 0.44, 0.02)
    .turned(-16 - flopOf(pose), 0, -20);
}

function hood(pose: FullPose): Part {
  return group(
    pillow(RANGER_GREEN, 0.63, 0.58, 0.48, 0.95).at(0, 0.26, -0.075),
    hoop(PAINT.yellow, 0.285, 0.036, 220).at(0, 0.225, 0.155).turned(0, 0, -20),
    group(cone(RANGER_GREEN, 0.19, 0.36).at(0, 0.18, 0), ball(PAINT.yellow, 0.04).at(0, 0.36, 0))
      .at(0, 0.41, -0.16)
      .turned(-48 - flopOf(pose) / 2),
    feather(pose),
  );
}

function plait(pose: FullPose): Part {
  const knots = times(3, (knot) => ball(HAIR, 0.062 - knot * 0.008).at(0, -knot * 0.075, 0));
  return group(knots).turned(-20 + 8 * wave(pose.ripple));
}

export function rangerHead(pose: FullPose): Part {
  return group(
    humanHead(pose, BROWS, 6),
    hood(pose),
    bothSides((side) => [fringe(side), plait(pose).at(side * 0.235, 0.06, 0.15)]),
  );
}

function fringe(side: Side): Part {
  return ball(HAIR, 0.15, 0.07, 0.08)
    .at(side * 0.115, 0.385, 0.185)
    .turned(0, side * 12, -side * 24);
}

/** Her hood thrown back, and her hair tied up. */
function bareHead(pose: FullPose): Part {
  const swish = pose.cape * 0.8 + 7 * wave(pose.ripple);
  return group(
    humanHead(pose, BROWS, 6),
    pillow(HAIR, 0.57, 0.48, 0.38, 0.95).at(0, 0.25, -0.085),
    ball(HAIR, 0.285, 0.15, 0.26).at(0, 0.41, 0),
    band(RANGER_GREEN, 0.275, 0.03).at(0, 0.41, -0.01).turned(-10),
    bothSides((side) => [fringe(side), plait(pose).at(side * 0.235, 0.06, 0.15)]),
    group(
      ball(RANGER_GREEN, 0.075),
      ball(HAIR, 0.12, 0.11, 0.14).at(0, 0.07, -0.1),
      ball(HAIR, 0.1, 0.2, 0.09).at(0, -0.08, -0.19),
    )
      .at(0, 0.53, -0.17)
      .turned(swish),
    feather(pose),
  );
}

/** A pointed helmet with a flared tail, and a green crest where the hood's peak was. */
function sallet(pose: FullPose): Part {
  return group(
    humanHead(pose, BROWS, 6),
    pillow(BLUED, 0.62, 0.5, 0.44, 0.95).at(0, 0.24, -0.085),
    dome(BLUED, 0.31, 0.24).at(0, 0.37, -0.01),
    taper(BLUED, 0.37, 0.28, 0.16).scaled(1, 1, 0.8).at(0, 0.08, -0.14),
    band(PAINT.gold, 0.305, 0.028).at(0, 0.375, -0.01),
    slab(PAINT.gold, symmetric(0, 0.17, 0.13, 0.04, 0.03, -0.02, 0, -0.16), 0.04)
      .at(0, 0.39, 0.3)
      .turned(-10),
    bothSides((side) => plait(pose).at(side * 0.235, 0.06, 0.15)),
    times(4, (tuft) =>
      group(ball(RANGER_GREEN, 0.06, 0.17, 0.11).at(0, 0.36, 0))
        .at(0, 0.3, -0.02)
        .turned(-4 - tuft * 27 - pose.cape / 6 + 2 * wave(pose.ripple, tuft * 0.2)),
    ),
    feather(pose),
  );
}

function jerkin(cloth: string): Part {
  return group(
    tunic(cloth),
    box(PAINT.darkLeather, 0.42, 0.05, 0.03).at(0, 0.2, 0.15).turned(0, 0, -34),
  );
}

const LIMBS = { hand: PAINT.skin, leg: PAINT.darkLeather, foot: PAINT.leather };

export const RANGER_OUTFITS: Record<Armour, Outfit> = {
  tunic: {
    head: bareHead,
    body: () => group(jerkin(RANGER_GREEN), band(RANGER_GREEN, 0.16, 0.05).at(0, 0.335, -0.02)),
    paints: { ...LIMBS, sleeve: PAINT.cream, forearm: PAINT.skin },
  },
  mail: {
    head: rangerHead,
    body: () =>
      group(
        jerkin('#e9b35c'),
        taper(RANGER_GREEN, 0.28, 0.16, 0.12).scaled(1, 1, 0.8).at(0, 0.32, 0),
      ),
    paints: { ...LIMBS, sleeve: RANGER_GREEN, forearm: PAINT.leather },
  },
  plate: {
    head: sallet,
    body: () => cuirass(box(RANGER_GREEN, 0.14, 0.14, 0.04).turned(0, 0, 45), 0.95),
    paints: PLATED_LIMBS,
    shoulder: (side) => greatPauldron(side).scaled(0.88),
  },
};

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

export function ranger(partialPose: Pose, stance: Stance, armour: Armour = 'mail'): Part {
  const { head, body, paints, shoulder } = RANGER_OUTFITS[armour];
  const pose = combine(partialPose);
  const isDrawn = stance === 'drawn';
  const slung = group(
    quiver().turned(0, 0, 38),
    !isDrawn && group(bow().turned(0, 90)).at(0.04, 0, -0.09).turned(0, 0, -48),
  );
  return person(
    {
      build: { ...HERO_BUILD, legRadius: 0.068, armRadius: 0.056, handRadius: 0.072 },
      head: head(pose),
      torso: [
        body(),
        cape(RANGER_GREEN, pose, 0.4),
        slung.at(0, 0.15, -0.28 - pose.cape / 600).turned(-8 - pose.cape / 3),
      ],
      paints,
      shoulder,
      leftHand: isDrawn && bow(pose.pull).scaled(1.3, 1.12, 1.25),
    },
    pose,
  );
}
