import { PAINT } from '../../kit/palette';
import { around, group, type Part } from '../../kit/part';
import { ball, band, box, cylinder, pillow } from '../../kit/shapes';
import { OIL, oilDrop } from '../props/fire';
import type { Building } from './building';
import { breakable } from './parts/damage';

const HEIGHT = 0.72;
const RADIUS = 0.3;
const STAVES = ['#e2483c', '#f0603f'] as const;

/** In three lengths, which bow out at the middle. */
function stave(index: number): Part {
  return breakable(STAVES[index % 2 ? 1 : 0], (paint) =>
    group(
      [-1, 0, 1].map((length) =>
        box(paint, length ? 0.145 : 0.158, HEIGHT / 3 + 0.015, 0.04)
          .at(0, (length * HEIGHT) / 3, length ? -0.026 : 0)
          .turned(-length * 12),
      ),
    ),
  ).at(0, 0, RADIUS - 0.02);
}

function label(): Part {
  return group(
    ball(PAINT.cream, 0.175, 0.19, 0.05),
    oilDrop().scaled(0.29, 0.29, 0.1).at(0, -0.14, 0.035),
  ).at(0, 0, RADIUS);
}

/** Upright, and centred on the origin. */
function cask(): Part {
  return group(
    cylinder(OIL, RADIUS - 0.075, HEIGHT - 0.04),
    around(12, stave),
    [-0.33, -0.22, 0.22, 0.33].map((y) =>
      band(PAINT.iron, Math.abs(y) > 0.3 ? 0.255 : 0.28, 0.024).at(0, y, 0),
    ),
    label(),
  );
}

/** Brim-full, and running over. */
function standingBarrel(): Part {
  const drips = [
    { turn: -48, length: 0.24 },
    { turn: -28, length: 0.12 },
    { turn: 52, length: 0.3 },
  ];
  return group(
    cask().at(0, HEIGHT / 2, 0),
    ball(OIL, 0.24, 0.04, 0.24).at(0, HEIGHT - 0.01, 0),
    ball('#b9a4f5', 0.09, 0.012, 0.035)
      .at(-0.07, HEIGHT + 0.025, -0.03)
      .turned(0, 25),
    drips.map(({ turn, length }) =>
      group(
        pillow(OIL, 0.08, length, 0.07, 1)
          .at(0, HEIGHT + 0.02 - length / 2, 0.255 + length * 0.1)
          .turned(-12),
      ).turned(0, turn),
    ),
    ball(OIL, 0.17, 0.02, 0.13).at(0.24, 0.005, 0.2),
  );
}

/** On its side, rolling toward +z. */
export function rollingBarrel(time: number): Part {
  return group(group(cask().turned(0, 0, 90)).turned(360 * time)).at(0, RADIUS + 0.01, 0);
}

export const OIL_BARREL: Building = { body: standingBarrel, views: [45] };
