import { jitter, TURN } from '../../../kit/maths';
import { PAINT, tintOf, type Tints } from '../../../kit/palette';
import { around, group, namedPoint, row, times, type Part, type Pieces } from '../../../kit/part';
import { box, cylinder } from '../../../kit/shapes';
import { breakable } from './damage';

export const SANDSTONE = ['#f3e8d6', '#e7dbcb', '#dad0c8', '#f8efdd'];
export const FOOTING = ['#b3aec2', '#a39fb8', '#c1bbc8'];
const MORTAR = '#7d7290';
const BRICK = { width: 0.25, height: 0.155, depth: 0.09 };

export function block(tint: string, width: number, height: number, depth: number): Part {
  return breakable(tint, (paint) => box(paint, width, height, depth));
}

/** Dresses the four walls of a box. Each is made facing +z; wall 0 is the front, 1 is on +x. */
export function eachWall(
  width: number,
  depth: number,
  make: (span: number, wall: number) => Pieces,
): Part {
  return around(4, (wall) => {
    const [span, reach] = wall % 2 === 0 ? [width, depth] : [depth, width];
    return group(make(span, wall)).at(0, 0, reach / 2);
  });
}

/** Stacks as many courses as fill `height`. The lowest is the footing, of darker stone. */
function courses(
  height: number,
  make: (course: number, courseHeight: number, tints: Tints) => Pieces,
): Part[] {
  const count = Math.max(1, Math.round(height / BRICK.height));
  return times(count, (course) =>
    group(make(course, height / count, course === 0 ? FOOTING : SANDSTONE)).at(
      0,
      ((course + 0.5) * height) / count,
      0,
    ),
  );
}

/** Bricks in running bond, with half bricks closing every other course. */
function brickFace(span: number, height: number, seed: number): Part[] {
  const count = Math.max(1, Math.round(span / BRICK.width));
  const width = span / count;
  return courses(height, (course, courseHeight, tints) => {
    const shift = (course + seed) % 2;
    return times(count + shift, (brick) => {
      const left = Math.max(0, brick - shift / 2) * width;
      const right = Math.min(count, brick + 1 - shift / 2) * width;
      const tint = tintOf(tints, brick + 20 * seed, course);
      const proud = jitter(0.008, brick, course) - BRICK.depth / 2;
      return block(tint, right - left, courseHeight, BRICK.depth).at(
        (left + right - span) / 2,
        0,
        proud,
      );
    });
  });
}

export function stoneBox(width: number, height: number, depth: number): Part {
  return group(
    box(MORTAR, width - BRICK.depth, height - 0.02, depth - BRICK.depth).at(0, height / 2, 0),
    eachWall(width, depth, (span, wall) => brickFace(span - 0.01, height, wall)),
  );
}

export function stoneDrum(radius: number, height: number): Part {
  const count = Math.round((radius * TURN) / (BRICK.width * 0.85));
  return group(
    cylinder(MORTAR, radius - BRICK.depth / 2, height - 0.02).at(0, height / 2, 0),
    courses(height, (course, courseHeight, tints) =>
      around(count, (brick) =>
        block(tintOf(tints, brick, course), (radius * TURN) / count, courseHeight, BRICK.depth).at(
          0,
          0,
          radius - BRICK.depth / 2,
        ),
      ).turned(0, (course * 180) / count),
    ),
  );
}

export function merlon(seed: number, width = 0.19): Part {
  return block(tintOf(SANDSTONE, seed), width, 0.17, 0.13);
}

/** A ledge and merlons, for the top of a wall that faces +z. */
export function battlement(span: number, merlons: number): Part {
  return group(
    row(merlons, span, (index) => [
      block(tintOf(FOOTING, index), span / merlons, 0.08, 0.18).at(0, 0.03, -0.04),
      merlon(index).at(0, 0.15, -0.03),
    ]),
  );
}

export function chimney(height: number): Part {
  return group(
    stoneBox(0.24, height, 0.24),
    box(PAINT.darkStone, 0.3, 0.07, 0.3).at(0, height, 0),
    box(PAINT.ink, 0.16, 0.02, 0.16).at(0, height + 0.03, 0),
    namedPoint('chimney').at(0, height + 0.05, 0),
  );
}
