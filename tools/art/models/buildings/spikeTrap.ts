import { PAINT, TINTS, tintOf } from '../../kit/palette';
import { around, group, row, type Part } from '../../kit/part';
import { box, cone, cylinder } from '../../kit/shapes';
import type { Building } from './building';
import { frameByFrame } from './parts/frameByFrame';
import { block } from './parts/masonry';

const SIDE = 0.82;
const FLOOR = 0.08;
/** The spikes' height in each frame: they sink, spring at the midpoint and settle. */
const THRUST = [0.2, 0.11, 0.05, 0.52, 0.44, 0.32, 0.22];

function atEachSocket(make: () => Part): Part {
  const span = SIDE - 0.14;
  return row(3, span, () => row(3, span, make).turned(0, 90));
}

function spikes(height: number): Part {
  return atEachSocket(() => cone(PAINT.steel, 0.07, height, 6).at(0, FLOOR + height / 2, 0));
}

function bed(): Part {
  return group(
    box(PAINT.darkLeather, SIDE - 0.04, 0.04, SIDE - 0.04).at(0, 0.02, 0),
    row(2, SIDE - 0.1, (half) =>
      row(5, SIDE - 0.1, (plank) =>
        block(tintOf(TINTS.plank, plank, half), (SIDE - 0.1) / 5, 0.05, (SIDE - 0.1) / 2),
      ).turned(0, 90),
    ).at(0, FLOOR - 0.03, 0),
    atEachSocket(() => cylinder(PAINT.iron, 0.088, 0.02, 8).at(0, FLOOR, 0)),
    around(4, () => [
      block(PAINT.darkWood, SIDE, 0.1, 0.07).at(0, 0.05, SIDE / 2),
      box(PAINT.red, 0.12, 0.125, 0.12).at(SIDE / 2 - 0.01, 0.06, SIDE / 2 - 0.01),
    ]),
  );
}

export const SPIKE_TRAP: Building = { body: bed, ...frameByFrame(THRUST, spikes) };
