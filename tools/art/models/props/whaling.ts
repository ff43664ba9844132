import { TURN } from '../../kit/maths';
import { glossy, PAINT } from '../../kit/palette';
import { bothSides, group, times, type Part, type Point } from '../../kit/part';
import { ball, band, box, cone, cylinder, hoop, rod, slab, symmetric } from '../../kit/shapes';

const HEMP = ['#f7e2ae', '#e8c888'] as const;
const BARBS = symmetric(0, 0.2, 0.125, -0.1, 0.03, -0.03, 0.02, -0.08, 0.075, -0.19, 0, -0.15);

/** Gripped at the origin, pointing up, with its barbs along x. */
export function harpoon(): Part {
  const head = (): Part => slab(glossy('#eef5ff'), BARBS, 0.04);
  return group(
    cylinder(PAINT.darkWood, 0.03, 0.72).at(0, 0.03, 0),
    times(3, (turn) => band(HEMP[0], 0.032, 0.018).at(0, 0.3 + turn * 0.034, 0)),
    cylinder(PAINT.iron, 0.021, 0.2).at(0, 0.47, 0),
    // Barbed both ways, so that it is a harpoon from every side.
    group(head(), head().scaled(0.8, 1, 1).turned(0, 90)).at(0, 0.66, 0),
    hoop(PAINT.iron, 0.04, 0.016).at(0, -0.36, 0),
  );
}

/** Centred, and facing +z. */
export function coil(radius = 0.13): Part {
  return group(
    times(3, (turn) =>
      hoop(turn === 1 ? HEMP[1] : HEMP[0], radius, radius * 0.2).at(
        0,
        (turn % 2) * radius * -0.14,
        (turn - 1) * radius * 0.3,
      ),
    ),
    box(PAINT.leather, radius * 0.45, radius * 0.6, radius * 1.1).at(0, radius * 0.95, 0),
  );
}

/** Runs through `pointAt` as its argument goes from 0 to 1. */
export function rope(thickness: number, pointAt: (along: number) => Point, lengths = 8): Part {
  return group(
    times(lengths, (length) => [
      rod(
        length % 2 ? HEMP[1] : HEMP[0],
        thickness,
        pointAt(length / lengths),
        pointAt((length + 1) / lengths),
      ),
      ball(HEMP[0], thickness).at(...pointAt(length / lengths)),
    ]),
  );
}

/** Spread in the air, one unit across, centred and facing +z. */
export function net(): Part {
  const rimAt = (along: number): Point => {
    const reach = 0.43 + 0.05 * Math.cos(along * TURN * 6);
    return [Math.sin(along * TURN) * reach, Math.cos(along * TURN) * reach, 0];
  };
  const cord = (offset: number): Part => {
    const half = Math.sqrt(0.42 ** 2 - offset ** 2);
    return rope(
      0.02,
      (along) => [(along * 2 - 1) * half, offset * (1 + 0.14 * Math.sin(along * Math.PI)), 0],
      4,
    );
  };
  return group(
    bothSides((side) => group([-0.27, -0.09, 0.09, 0.27].map(cord)).turned(0, 0, side * 45)),
    rope(0.028, rimAt, 24),
    times(6, (float) => ball(glossy(PAINT.red), 0.075).at(...rimAt(float / 6))),
  );
}

/** One unit tall, centred and facing +z. */
export function anchor(): Part {
  return group(
    cylinder(PAINT.gold, 0.06, 0.76).at(0, -0.06, 0),
    hoop(PAINT.gold, 0.1, 0.045).at(0, 0.4, 0),
    box(PAINT.gold, 0.46, 0.1, 0.1).at(0, 0.19, 0),
    hoop(PAINT.gold, 0.36, 0.06, 160).at(0, -0.1, 0).turned(0, 0, 190),
    bothSides((side) =>
      cone(PAINT.gold, 0.13, 0.24)
        .scaled(1, 1, 0.5)
        .at(side * 0.37, -0.09, 0)
        .turned(0, 0, -side * 12),
    ),
  );
}
