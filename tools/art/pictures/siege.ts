import { FIGURE_ENCODING, type Picture } from '../kit/definitions';
import { glowing, toward } from '../kit/palette';
import { group, times, type Part } from '../kit/part';
import { cylinder } from '../kit/shapes';
import { assembled } from '../models/buildings/building';
import { KEEP } from '../models/buildings/keep';
import { SCREEN_RIGHT } from '../models/buildings/parts/heraldry';
import { brute } from '../models/horde/brute';
import { lurch } from '../models/horde/hordeClips';
import { shambler } from '../models/horde/shambler';
import { sprinter } from '../models/horde/sprinter';
import { islet } from '../models/nature/islet';
import { bothArms } from '../models/people/gaits';
import { combine } from '../models/people/pose';

const SUN = { heart: '#ffc85a', edge: '#e8404e', rings: 24 };
/** Each one's model, its place, and the way that it faces. */
const HORDE = [
  [brute, -2.5, 0.1, 62],
  [shambler, -1.65, 1.45, 70],
  [sprinter, 2.55, 0.1, -62],
  [shambler, 1.75, 1.4, -70],
  [shambler, 0.5, 1.85, -150],
] as const;

function sunset(): Part {
  return group(
    times(SUN.rings, (ring) => {
      const outward = ring / (SUN.rings - 1);
      const paint = glowing(toward(SUN.heart, SUN.edge, outward));
      return cylinder(paint, 1 + 1.4 * outward, 0.002, 48).at(0, -ring * 0.003, 0);
    }),
  ).turned(72);
}

function siege(): Part {
  const grasping = bothArms({ raise: 112, spread: 16, stretch: 0.1 });
  return group(
    sunset().at(0, 1.05, -2.4),
    islet(3.3, 2.3),
    assembled(KEEP, 0, SCREEN_RIGHT).scaled(0.92).at(0, 0, -0.35),
    HORDE.map(([model, x, z, facing], index) =>
      group(model(combine(lurch(index / 4), grasping, { nod: -10, shout: 0.7 })))
        .scaled(1.2)
        .turned(0, facing)
        .at(x, 0, z),
    ),
  );
}

export default {
  ...FIGURE_ENCODING,
  quality: 60,
  size: [360, 280],
  pitch: 18,
  yaw: 0,
  model: siege,
} satisfies Picture;
