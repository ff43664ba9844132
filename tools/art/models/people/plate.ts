import { glossy, PAINT } from '../../kit/palette';
import { group, times, type Part, type Side } from '../../kit/part';
import { band, box, cone, dome, pillow, taper } from '../../kit/shapes';

// The harness that every hero in plate wears.

/** Darker than mail's steel, so that the two are told apart at a glance. */
export const BLUED = glossy('#8b9cc4');

export const PLATED_LIMBS = {
  sleeve: PAINT.iron,
  forearm: BLUED,
  hand: PAINT.gold,
  leg: PAINT.iron,
  foot: BLUED,
};

/** A breastplate and its skirt of lames, with a device on the chest. Its origin is the hips. */
export function cuirass(device: Part, girth = 1): Part {
  return group(
    pillow(BLUED, 0.46, 0.34, 0.38, 0.9).at(0, 0.21, 0.01),
    times(2, (lame) =>
      taper(BLUED, 0.25 + 0.035 * lame, 0.2 + 0.03 * lame, 0.09)
        .scaled(1, 1, 0.82)
        .at(0, 0.03 - 0.075 * lame, 0),
    ),
    band(PAINT.gold, 0.28, 0.02).scaled(1, 1, 0.82).at(0, -0.09, 0),
    band(PAINT.gold, 0.215, 0.026).scaled(1, 1, 0.85).at(0, 0.08, 0),
    group(device).at(0, 0.2, 0.2),
  ).scaled(girth, 1, girth);
}

export function greatPauldron(side: Side): Part {
  return group(
    dome(BLUED, 0.165, 0.15),
    band(PAINT.gold, 0.16, 0.026),
    box(PAINT.gold, 0.03, 0.1, 0.2).at(0, 0.11, 0),
    cone(PAINT.gold, 0.04, 0.11).at(0, 0.2, 0),
  )
    .at(side * 0.05, 0, 0)
    .turned(0, 0, -side * 34);
}
