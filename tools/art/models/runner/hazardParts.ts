import { PAINT, type Paint } from '../../kit/palette';
import { bothSides, group, times, type Part, type Side } from '../../kit/part';
import { cone, outlineOf, slab, taper } from '../../kit/shapes';
import { block } from './runnerClips';

// The signs that every region's hazards share: red tips mean jump, and stripes mean slide.

const WARNING_RED = '#ff3b3b';
export const STRIPES = [PAINT.yellow, '#3a2f58'] as const;

/** Stands on its base. */
export function redTipped(paint: Paint, radius: number, length: number): Part {
  return group(
    taper(paint, radius, radius * 0.8, length * 0.5, 6).at(0, length * 0.25, 0),
    cone(WARNING_RED, radius * 0.95, length * 0.5, 6).at(0, length * 0.75, 0),
  );
}

export function stripedBoard(width: number, height: number): Part {
  const count = 4;
  const pitch = (width - 0.2) / count;
  const [half, top] = [pitch / 2, height / 2 - 0.06];
  const stripe = outlineOf(-half, -top, -0.03, -top, half, top, 0.03, top);
  return group(
    block(STRIPES[0], width, height, 0.2),
    times(count, (index) =>
      slab(STRIPES[1], stripe, 0.03).at((index - (count - 1) / 2) * pitch, 0, 0.1),
    ),
  );
}

/** A striped board between two posts, with daylight under it. */
export function lowGate(post: (side: Side) => Part): Part {
  return group(
    bothSides((side) => post(side).at(side * 0.9, 0, 0)),
    stripedBoard(1.84, 0.66).at(0, 1.85, 0.14).turned(-12),
  );
}
