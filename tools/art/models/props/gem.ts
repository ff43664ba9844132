import { glossy, PAINT, type Paint } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { cylinder, lathe, outlineOf } from '../../kit/shapes';

export const GEM_FACETS = 6;

/** A cut gem about 0.4 units across, centred on the origin. */
export function gem(paint: Paint = PAINT.gem): Part {
  return group(
    lathe(paint, outlineOf(0, -0.22, 0.21, 0.04, 0.21, 0.06, 0.125, 0.17), GEM_FACETS),
    cylinder(glossy('#d6fcff'), 0.125, 0.004, GEM_FACETS)
      .at(0, 0.17, 0)
      .turned(0, 180 / GEM_FACETS),
  );
}
