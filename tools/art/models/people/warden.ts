import { glowing, PAINT } from '../../kit/palette';
import { around, bothSides, group, type Part } from '../../kit/part';
import { ball, band, box, dome, lathe, outlineOf, pillow, taper } from '../../kit/shapes';
import { cross } from '../props/emblems';
import { warhammer } from '../props/weapons';
import { cape } from './clothes';
import { humanHead } from './face';
import { combine, type FullPose, type Pose } from './pose';
import { HERO_BUILD, person, type Stance } from './rig';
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

function mitre(): Part {
  return group(
    lathe(PAINT.teal, outlineOf(0.25, 0, 0.28, 0.1, 0.26, 0.2, 0.16, 0.32, 0, 0.41)).scaled(
      1,
      1,
      0.86,
    ),
    band(PAINT.gold, 0.26, 0.034).scaled(1, 1, 0.9).at(0, 0.01, 0),
    bothSides((face) =>
      cross(PAINT.white)
        .scaled(0.2)
        .at(0, 0.155, face * 0.232)
        .turned(-face * 10),
    ),
    ball(PAINT.gold, 0.045).at(0, 0.42, 0),
  );
}

export function wardenHead(pose: FullPose): Part {
  return group(
    humanHead(pose, BEARD, -4),
    pillow(BEARD, 0.55, 0.34, 0.26, 0.9).at(0, 0.22, -0.125),
    beard(pose),
    mitre().at(0, 0.39, -0.01),
  );
}

function robe(): Part {
  return group(
    pillow(ROBE, 0.5, 0.38, 0.38).at(0, 0.17, 0),
    taper(ROBE, 0.3, 0.24, 0.2).scaled(1, 1, 0.8).at(0, -0.03, 0),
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

export function warden(partialPose: Pose, stance: Stance): Part {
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
      head: wardenHead(pose),
      torso: [robe(), cape(ROBE, pose, 0.42).scaled(1.2, 1, 1.15), !isDrawn && slungHammer],
      paints: {
        sleeve: ROBE,
        forearm: ROBE,
        hand: PAINT.skin,
        leg: PAINT.darkLeather,
        foot: PAINT.darkLeather,
      },
      shoulder: (side) =>
        group(dome(PAINT.teal, 0.125, 0.1), band(PAINT.gold, 0.12, 0.018)).turned(0, 0, -side * 28),
      rightHand: isDrawn && swung(warhammer().scaled(1.1), pose),
    },
    pose,
  );
  return group(figure, pose.swell > 0 && blessing(pose.swell));
}
