import { itemAt } from '../../../../src/systems/core/lists';
import { glossy, type Tints } from '../../kit/palette';
import { group, type Part, type Pieces } from '../../kit/part';
import { cone, taper } from '../../kit/shapes';

/** Each crystal's length, its lean from upright, and the way that it leans. */
const SPRAY = [
  [1.25, 6, 200],
  [0.9, 30, 95],
  [0.8, 34, 265],
  [0.5, 24, 35],
  [0.4, 30, 320],
] as const;

/** A spray of crystals out of `bed`. The tints are two for their sides and one for their tips. */
export function crystals(tints: Tints, bed: Pieces): Part {
  return group(
    bed,
    SPRAY.map(([length, lean, heading], index) => {
      const radius = 0.09 + length * 0.11;
      return group(
        taper(glossy(itemAt(tints, index % 2)), radius * 0.7, radius, length, 6).at(
          0,
          length / 2,
          0,
        ),
        cone(glossy(itemAt(tints, 2)), radius, radius * 1.5, 6).at(0, length + radius * 0.75, 0),
      )
        .at(0, 0, index > 2 ? 0.22 : 0)
        .turned(lean, heading);
    }),
  );
}
