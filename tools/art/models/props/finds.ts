import { jitter } from '../../kit/maths';
import { PAINT, tintOf, TINTS } from '../../kit/palette';
import { around, bothSides, group, row, type Part } from '../../kit/part';
import { box, cylinder, dome, hoop, lump, taper } from '../../kit/shapes';
import { worker } from '../people/worker';
import { logPile } from './goods';
import { firepot, frostFlask } from './supplies';

// What a day offers, far out on the island. Each lies on the ground or rides on a hero's head.

const EARTH = ['#b98a55', '#a87748', '#c99c64'];

/** An open box, with what it holds standing in straw. */
function cache(content: () => Part): Part {
  return group(
    around(4, (side) => box(tintOf(TINTS.plank, side), 0.46, 0.2, 0.05).at(0, 0.1, 0.21)),
    around(4, () => box(PAINT.darkWood, 0.07, 0.23, 0.07).at(0.21, 0.115, 0.21)),
    dome(PAINT.straw, 0.23, 0.08).at(0, 0.17, 0),
    group(content().scaled(0.5)).at(0, 0.42, 0).turned(0, 45),
  );
}

export const FIND_MODELS = {
  timber: () =>
    group(
      logPile(3, 0.62),
      bothSides((end) => hoop(PAINT.straw, 0.31, 0.028).at(0, 0.23, end * 0.16)),
    ),
  ore: () =>
    group(
      row(2, 0.56, (index) => lump(tintOf(TINTS.rock, index), 0.22, index).at(0, 0.13, 0.08)),
      lump(tintOf(TINTS.rock, 2), 0.2, 5).at(0, 0.13, -0.18),
      lump(tintOf(TINTS.stone, 0), 0.21, 3).at(0, 0.37, 0),
      around(5, (index) => lump(PAINT.gold, 0.07, index).at(0, 0.3 + jitter(0.12, index), 0.2)),
    ),
  /** Sitting, and waving for help. */
  castaway: (time = 0) =>
    group(
      worker({
        lift: -0.2,
        rightKick: 80,
        leftKick: 80,
        straddle: 14,
        rightSpread: 135 + 25 * Math.sin(time * Math.PI * 2),
        rightStretch: 0.9,
        leftSpread: 30,
        nod: -10,
        shout: 1,
      }),
    )
      .scaled(0.85)
      .turned(0, 45),
  firepotCache: () => cache(firepot),
  frostCache: () => cache(frostFlask),
} satisfies Record<string, () => Part>;

/** The earth round a find that is still to be dug out, with a spade in it. */
export function mound(): Part {
  const spade = group(
    taper(PAINT.steel, 0.06, 0.11, 0.2, 4).scaled(1, 1, 0.25).at(0, 0.16, 0),
    cylinder(PAINT.wood, 0.022, 0.42).at(0, 0.46, 0),
    hoop(PAINT.darkWood, 0.055, 0.02).at(0, 0.71, 0),
  );
  return group(
    dome(tintOf(EARTH, 1), 0.36, 0.1),
    around(9, (index) =>
      lump(tintOf(EARTH, index), 0.12 + jitter(0.03, index), index).at(0, 0.04, 0.33),
    ),
    spade.at(0.3, 0, -0.28).turned(0, 45, -16),
  );
}
