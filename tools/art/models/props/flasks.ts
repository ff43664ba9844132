import { glossy, PAINT, type Paint } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { ball, band, cylinder, dome, taper } from '../../kit/shapes';

const GLASS = glossy('#d9f4ff');

export const BREWS = {
  oil: glossy('#54408a'),
  fire: glossy('#ff7a24'),
  spirit: glossy('#7df04e'),
} satisfies Record<string, Paint>;

/** Round and corked, one unit tall, with the middle of its bulb on the origin. */
export function flask(brew: Paint = BREWS.oil): Part {
  return group(
    ball(brew, 0.36),
    dome(GLASS, 0.25, 0.125).at(0, 0.265, 0),
    cylinder(GLASS, 0.115, 0.22).at(0, 0.44, 0),
    band(PAINT.white, 0.125, 0.04).at(0, 0.54, 0),
    taper(PAINT.wood, 0.09, 0.125, 0.15).at(0, 0.62, 0),
  );
}
