import { glossy, PAINT, type Paint } from '../../kit/palette';
import { group, type Part, type Pieces } from '../../kit/part';
import { box, cylinder, hoop, outlineOf, slab, symmetric } from '../../kit/shapes';

// An elite's badges: one bold shape each on a gold-rimmed medal, to be read at 20 pixels.

function medal(field: Paint, device: Pieces): Part {
  return group(
    cylinder(field, 0.46, 0.08).turned(90),
    hoop(PAINT.gold, 0.46, 0.06).at(0, 0, 0.03),
    group(device).at(0, 0, 0.09),
  );
}

export const BADGE_MODELS = {
  armoured: () =>
    medal(PAINT.navy, [
      slab(glossy('#eef4ff'), symmetric(0, 0.33, 0.27, 0.24, 0.26, -0.08, 0, -0.36), 0.08),
      box(PAINT.iron, 0.09, 0.56, 0.04).at(0, 0, 0.05),
      box(PAINT.iron, 0.48, 0.09, 0.04).at(0, 0.08, 0.05),
    ]),
  swift: () =>
    medal(
      PAINT.darkGreen,
      slab(
        glossy('#fff27a'),
        outlineOf(0.14, 0.4, -0.26, -0.07, -0.04, -0.07, -0.14, -0.4, 0.26, 0.09, 0.04, 0.09),
        0.08,
      ),
    ),
  rallying: () =>
    medal(PAINT.darkRed, [
      cylinder(PAINT.gold, 0.04, 0.66).at(-0.2, -0.01, 0),
      slab(
        PAINT.white,
        outlineOf(-0.17, 0.29, -0.17, -0.09, 0.33, -0.09, 0.18, 0.1, 0.33, 0.29),
        0.07,
      ),
    ]),
} satisfies Record<string, () => Part>;
