import { itemAt } from '../../../../src/systems/core/lists';
import { jitter } from '../../kit/maths';
import { glowing, PAINT, tintOf, type Tints } from '../../kit/palette';
import { around, group, row, times, type Part } from '../../kit/part';
import { beam, cylinder, hoop, lump, rod, taper } from '../../kit/shapes';
import { agave } from '../nature/cacti';
import { crystals } from '../nature/crystals';
import { boulders, tooth, type Geology } from './crags';
import { lowGate, redTipped } from './hazardParts';
import { block } from './runnerClips';

export const CANYON_LAND: Geology = {
  rock: ['#c9573f', '#e88c58', '#b04a42', '#d96c48'],
  stratum: 0.55,
  cover: '#eb9c54',
  fringe: ['#dd8648', 0.1],
  tuft: (seed) =>
    group(
      agave()
        .scaled(0.5)
        .turned(0, seed * 40),
    ),
  shore: ['#4a2c48', '#ffd24a', '#f0602c'],
};

export const BASALT: Tints = ['#6b5582', '#5a4772', '#7d6694'];

const EMBER = glowing('#ffb03a');

export function thorns(): Part {
  return group(
    row(4, 1.8, (index) => lump(tintOf(BASALT, index), 0.3, index, 12).at(0, 0.1, 0.05)),
    row(5, 1.75, (index) =>
      redTipped(PAINT.bone, 0.17, 0.95 + jitter(0.1, index))
        .at(0, 0.05, 0)
        .turned(0, 0, (2 - index) * 8),
    ),
  );
}

export function mineBeam(): Part {
  return group(
    lowGate((side) =>
      group(
        block(PAINT.darkLeather, 0.2, 2.4, 0.24).at(0, 1.2, 0),
        block(PAINT.iron, 0.26, 0.2, 0.3).at(0, 0.3, 0),
      ).turned(0, side * 6),
    ),
    block(PAINT.darkWood, 2, 0.2, 0.3).at(0, 2.4, 0),
  );
}

export function spire(): Part {
  const columns = [
    [-0.5, 2.1, 0],
    [0.5, 2.3, 0],
    [0, 2.75, -0.25],
    [0.05, 1.3, 0.4],
  ] as const;
  return group(
    columns.map(([x, height, z], index) =>
      group(
        taper(tintOf(BASALT, index), 0.48, 0.44, height, 6).at(0, height / 2, 0),
        taper('#a48fbb', 0.44, 0.36, 0.08, 6).at(0, height + 0.04, 0),
        cylinder(EMBER, 0.475, 0.05, 6)
          .at(0, height * 0.4, 0)
          .turned(6, 0, 5 - index * 4),
      ).at(x, 0, z),
    ),
  );
}

export function vent(): Part {
  return group(
    cylinder(glowing('#5a1f38'), 0.7, 0.04),
    cylinder(glowing('#c9442e'), 0.38, 0.06),
    around(10, (index) =>
      lump(tintOf(BASALT, index), 0.21, index, 10).scaled(1, 0.55, 1).at(0, 0.03, 0.75),
    ),
  );
}

/** A wind-worn stack with a slab balanced on its neck. */
export function hoodoo(seed: number): Part {
  const { rock } = CANYON_LAND;
  const girths = [0.85, 0.66, 0.6, 0.44, 0.3, 0.38];
  return group(
    girths.slice(1).map((top, layer) =>
      taper(itemAt(rock, (layer + seed) % rock.length), itemAt(girths, layer), top + 0.05, 0.5, 6)
        .at(0.06 * Math.sin(layer + seed), 0.25 + layer * 0.5, 0)
        .turned(0, seed * 20 + layer * 7),
    ),
    tooth(BASALT, 0.72, 0.5, seed).at(0, 2.48, -0.1).turned(-10),
    tooth(rock, 0.36, 0.45, seed).at(0.75, 0, 0.45),
  );
}

export function emberCrystals(size: number): Part {
  const bed = boulders(BASALT, 0.36, 3).scaled(1.1, 0.6, 1);
  return group(crystals(['#ff8a2a', '#f2582c', '#ffd866'], bed).scaled(size * 0.9));
}

export function ribs(): Part {
  return group(
    times(4, (rib) => hoop(PAINT.bone, 1.7 - rib * 0.2, 0.16, 180).at(0, 0, 1.2 - rib * 0.85)),
    rod(PAINT.bone, 0.2, [0, 1.75, 1.5], [0, 1, -1.7]),
  ).turned(0, 40);
}

export function headframe(): Part {
  return group(
    around(4, () => [
      beam(PAINT.darkWood, 0.24, [1.1, 0, 1.1], [0.5, 3.4, 0.5]),
      beam(PAINT.wood, 0.16, [-1, 0.4, 1.05], [0.75, 2, 0.75]),
    ]),
    block(PAINT.wood, 1.7, 0.2, 1.7).at(0, 3.4, 0),
    group(
      hoop(PAINT.iron, 0.8, 0.11),
      times(3, (spoke) => block(PAINT.iron, 1.6, 0.1, 0.1).turned(0, 0, spoke * 60)),
    ).at(0, 4.2, 0),
  ).turned(0, 15);
}
