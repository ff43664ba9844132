import { glossy, glowing, PAINT, TINTS, tintOf } from '../../kit/palette';
import { group, times, type Part } from '../../kit/part';
import { ball, band, cone, cylinder, lump, slab, symmetric } from '../../kit/shapes';

// Each is centred on the origin.

/** Points up. */
export function bolt(): Part {
  const vane = symmetric(0, 0.18, 0.09, 0.08, 0.09, -0.03, 0, 0.03);
  return group(
    cylinder(PAINT.cutWood, 0.03, 0.76),
    cone(PAINT.steel, 0.09, 0.22, 4).at(0, 0.46, 0),
    band(PAINT.gold, 0.035, 0.016).at(0, 0.33, 0),
    [0, 90].map((yaw) => slab(PAINT.red, vane, 0.02).at(0, -0.38, 0).turned(0, yaw)),
  );
}

export function boulder(): Part {
  return lump(tintOf(TINTS.rock, 0), 0.18, 3, 26);
}

/** Flies toward +x. */
export function spit(): Part {
  const slime = glossy('#a5f03c');
  return group(
    times(4, (drop) =>
      ball(slime, 0.1 - 0.023 * drop).at(0.06 - 0.085 * drop, 0.012 * (drop % 2), 0),
    ),
    ball(glowing('#efffc2'), 0.028).at(0.06, 0.04, 0.08),
  );
}
