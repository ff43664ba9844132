import { glossy, PAINT, TINTS } from '../../kit/palette';
import { group, type Part, type Pieces } from '../../kit/part';
import { box } from '../../kit/shapes';
import { pointer } from './emblems';

// What abilities' icons are made of, beside the boons' motifs.

const YELLOW = glossy(PAINT.yellow);

/** Seen as the island is: from above, and corner on. */
export function fromAbove(...pieces: Pieces[]): Part {
  return group(group(pieces).turned(0, 45)).turned(30);
}

/** A cell of turf whose top is at y = 0. */
export function turf(side: number, depth: number): Part {
  return group(
    box(PAINT.wood, side - 0.02, depth, side - 0.02).at(0, -depth / 2 - 0.02, 0),
    box(TINTS.leaf[1], side, 0.08, side).at(0, -0.04, 0),
  );
}

/** Says which way a thing is moved. It points up. */
export function shove(): Part {
  return pointer(YELLOW);
}
