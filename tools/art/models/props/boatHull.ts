import { PAINT, tintOf, type Paint, type Tints } from '../../kit/palette';
import { bothSides, group, times, type Part, type Point, type Side } from '../../kit/part';
import { beam, box, hull } from '../../kit/shapes';

const HALF_LENGTH = 0.72;
const STRAKES = 3;
const RIBS = 8;

/** `along` runs from -1 at the stern to 1 at the bow, and `up` from 0 at the keel to 1. */
export function onHull(side: Side, along: number, up: number, inset = 0): Point {
  const beamWidth = (0.22 + 0.15 * up) * (1 - Math.abs(along) ** 2.6) + 0.03;
  const sheer = 0.27 + 0.18 * along * along;
  return [side * (beamWidth - inset), up * sheer, along * HALF_LENGTH * (0.84 + 0.16 * up)];
}

function planking(side: Side, planks: Tints, rail: Paint): Part {
  const alongAt = (rib: number): number => (2 * rib) / RIBS - 1;
  return group(
    times(RIBS, (rib) => [
      times(STRAKES, (strake) =>
        hull(
          tintOf(planks, rib >> 1, strake + side),
          [rib, rib + 1].flatMap((end) => [
            onHull(side, alongAt(end), strake / STRAKES, -0.025),
            onHull(side, alongAt(end), strake / STRAKES, 0.03),
            onHull(side, alongAt(end), (strake + 1) / STRAKES),
            onHull(side, alongAt(end), (strake + 1) / STRAKES, 0.03),
          ]),
        ),
      ),
      beam(rail, 0.055, onHull(side, alongAt(rib), 1), onHull(side, alongAt(rib + 1), 1)),
    ]),
  );
}

/** An open boat with three thwarts, its bow toward +z. */
export function boatHull(planks: Tints, rail: Paint): Part {
  return group(
    bothSides((side) => planking(side, planks, rail)),
    hull(
      PAINT.darkLeather,
      times(RIBS + 1, (rib) => (2 * rib) / RIBS - 1).flatMap((along) =>
        [0, 0.25].flatMap((up) => [onHull(-1, along, up, 0.02), onHull(1, along, up, 0.02)]),
      ),
    ),
    [-0.32, 0, 0.32].map((z) => box(tintOf(planks, 2), 0.62, 0.04, 0.12).at(0, 0.22, z)),
  );
}
