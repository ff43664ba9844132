import type { Armour } from '../../../../src/systems/tactics/content/effects/armours';
import { glowing, PAINT, type Paint } from '../../kit/palette';
import { around, bothSides, group, type Part, type Side } from '../../kit/part';
import { ball, band, box, dome, hoop, lathe, outlineOf, pillow, taper } from '../../kit/shapes';
import { cross } from '../props/emblems';
import { warhammer } from '../props/weapons';
import { cape } from './clothes';
import { humanHead } from './face';
import { BLUED, cuirass, greatPauldron, PLATED_LIMBS } from './plate';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Outfit, type Stance } from './rig';
import { swung } from './swing';

const BEARD = '#b8602e';
const ROBE = '#fffaf0';
const HEALING = glowing('#c4ffd8');

function beard(pose: FullPose): Part {
  return group(
    ball(BEARD, 0.2, 0.15, 0.11).at(0, -0.05 - 0.04 * pose.shout, 0.18),
    bothSides((side) => [
      ball(BEARD, 0.08, 0.15, 0.12).at(side * 0.21, 0.06, 0.1),
      ball('#d47a3c', 0.095, 0.04, 0.04)
        .at(side * 0.085, 0.105, 0.245)
        .turned(0, 0, -side * 16),
    ]),
  );
}

function mitre(cloth: Paint = PAINT.teal, device: Paint = PAINT.white): Part {
  return group(
    lathe(cloth, outlineOf(0.25, 0, 0.28, 0.1, 0.26, 0.2, 0.16, 0.32, 0, 0.41)).scaled(1, 1, 0.86),
    band(PAINT.gold, 0.26, 0.034).scaled(1, 1, 0.9).at(0, 0.01, 0),
    bothSides((face) =>
      cross(device)
        .scaled(0.2)
        .at(0, 0.155, face * 0.232)
        .turned(-face * 10),
    ),
    ball(PAINT.gold, 0.045).at(0, 0.42, 0),
  );
}

function beardedHead(pose: FullPose): Part {
  return group(
    humanHead(pose, BEARD, -4),
    pillow(BEARD, 0.55, 0.34, 0.26, 0.9).at(0, 0.22, -0.125),
    beard(pose),
  );
}

export function wardenHead(pose: FullPose): Part {
  return group(beardedHead(pose), mitre().at(0, 0.39, -0.01));
}

function tonsuredHead(pose: FullPose): Part {
  return group(
    beardedHead(pose),
    ball(PAINT.skin, 0.25, 0.15, 0.23).at(0, 0.4, -0.01),
    group(hoop(BEARD, 0.245, 0.06).turned(90))
      .scaled(1, 1, 0.95)
      .at(0, 0.39, -0.02)
      .turned(-6),
  );
}

/** The mitre in steel, with guards for the cheeks and neck. */
function warMitre(pose: FullPose): Part {
  return group(
    beardedHead(pose),
    pillow(BLUED, 0.62, 0.4, 0.36, 0.8).at(0, 0.22, -0.11),
    bothSides((side) => [
      pillow(BLUED, 0.07, 0.3, 0.2, 0.9).at(side * 0.28, 0.24, 0.07),
      ball(PAINT.gold, 0.035, 0.075, 0.075).at(side * 0.32, 0.27, 0.02),
    ]),
    box(PAINT.gold, 0.05, 0.17, 0.04).at(0, 0.3, 0.25),
    mitre(BLUED, PAINT.gold).scaled(1.14).at(0, 0.38, -0.01),
  );
}

function robe(cloth: Paint): Part {
  return group(
    pillow(cloth, 0.5, 0.38, 0.38).at(0, 0.17, 0),
    taper(cloth, 0.3, 0.24, 0.2).scaled(1, 1, 0.8).at(0, -0.03, 0),
    band(PAINT.teal, 0.295, 0.026).scaled(1, 1, 0.8).at(0, -0.12, 0),
    pillow(PAINT.gold, 0.515, 0.06, 0.41, 1).at(0, 0.06, 0),
    box(PAINT.teal, 0.14, 0.2, 0.03).at(0, -0.04, 0.225).turned(-12),
  );
}

/** Three bars at right angles, which make a cross from any side. */
function sparkle(): Part {
  const bar = (): Part => box(HEALING, 0.075, 0.26, 0.075);
  return group(bar(), bar().turned(90), bar().turned(0, 0, 90));
}

/** A ring of crosses that widens and rises as the spell swells. */
function blessing(swell: number): Part {
  return around(5, (index) =>
    sparkle().at(0, 0.15 + 0.55 * swell + 0.22 * (index % 2), 0.48 + 0.16 * swell),
  ).turned(0, 10 + 50 * swell);
}

function pauldron(side: Side): Part {
  return group(dome(PAINT.teal, 0.125, 0.1), band(PAINT.gold, 0.12, 0.018)).turned(
    0,
    0,
    -side * 28,
  );
}

const LIMBS = { hand: PAINT.skin, leg: PAINT.darkLeather, foot: PAINT.darkLeather };

export const WARDEN_OUTFITS: Record<Armour, Outfit> = {
  tunic: {
    head: tonsuredHead,
    body: () => group(robe(PAINT.teal), band(ROBE, 0.19, 0.06).at(0, 0.33, -0.02)),
    paints: { ...LIMBS, sleeve: PAINT.skin, forearm: PAINT.skin },
  },
  mail: {
    head: wardenHead,
    body: () => robe(ROBE),
    paints: { ...LIMBS, sleeve: ROBE, forearm: ROBE },
    shoulder: pauldron,
  },
  plate: {
    head: warMitre,
    body: () => cuirass(box(PAINT.teal, 0.15, 0.28, 0.03).at(0, -0.17, 0.02).turned(-8), 1.15),
    paints: PLATED_LIMBS,
    shoulder: (side) => greatPauldron(side).scaled(1.08),
  },
};

export function warden(partialPose: Pose, stance: Stance, armour: Armour = 'mail'): Part {
  const { head, body, paints, shoulder } = WARDEN_OUTFITS[armour];
  const pose = combine(partialPose);
  const isDrawn = stance === 'drawn';
  const slungHammer = group(warhammer().turned(0, 90).at(0, -0.2, 0))
    .at(0, 0.2, -0.35 - pose.cape / 700)
    .turned(-8, 0, 52);
  const figure = person(
    {
      build: {
        ...HERO_BUILD,
        legLength: 0.27,
        legRadius: 0.085,
        hipReach: 0.125,
        shoulderReach: 0.28,
        armRadius: 0.074,
        handRadius: 0.09,
      },
      head: head(pose),
      torso: [
        body(),
        cape(armour === 'plate' ? PAINT.teal : ROBE, pose, 0.42).scaled(1.2, 1, 1.15),
        !isDrawn && slungHammer,
      ],
      paints,
      shoulder,
      rightHand: isDrawn && swung(warhammer().scaled(1.1), pose),
    },
    pose,
  );
  return group(figure, pose.swell > 0 && blessing(pose.swell));
}
