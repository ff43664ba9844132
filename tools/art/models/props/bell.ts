import { glossy, PAINT } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { band, hoop, lathe, outlineOf } from '../../kit/shapes';
import { crest } from '../buildings/parts/heraldry';

const BRONZE = glossy('#e0953a');

export function bell(): Part {
  return group(
    lathe(
      BRONZE,
      outlineOf(0.34, 0.02, 0.27, 0.1, 0.22, 0.22, 0.2, 0.4, 0.17, 0.5, 0.1, 0.56, 0, 0.58),
    ),
    band(PAINT.gold, 0.325, 0.04).at(0, 0.04, 0),
    band(PAINT.teal, 0.25, 0.018).at(0, 0.14, 0),
    band(PAINT.gold, 0.19, 0.022).at(0, 0.45, 0),
    hoop(BRONZE, 0.085, 0.035).at(0, 0.63, 0),
    crest().scaled(0.7).at(0, 0.3, 0.215).turned(-8),
  );
}
