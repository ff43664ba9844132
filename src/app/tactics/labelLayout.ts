import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';

/** Its x and y are its top-left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A label that would like to sit just above its anchor. */
export interface LabelRequest {
  readonly anchor: Point;
  readonly width: number;
  readonly height: number;
}

export interface LabelSpace {
  /** Labels stay inside it. */
  readonly within: Box;
  /** Faces and markers, which a label covers only if the alternative is to stray far. */
  readonly keepClear: readonly Box[];
  /** The least distance between two labels. */
  readonly gap: number;
}

/** Covering a square of a label's height is as bad as straying this many heights. */
const COVERING_COST = 1.3;

/** Where a label may go, in its own widths and heights, best first. Lower is worse, as that is its body. */
const SLOTS = [0, -0.3, 0.3, -0.6, 0.6, -1.1, 1.1, -1.7, 1.7]
  .flatMap((across) =>
    [0, -0.55, -1.15, -1.7, -2.3, -3.45, 0.55, 1.15, 2.3].map((down) => ({ across, down })),
  )
  .map((slot) => ({
    ...slot,
    cost: Math.hypot(slot.across * 2, slot.down * (slot.down > 0 ? 1.2 : 1)),
  }))
  .sort((a, b) => a.cost - b.cost);

/** The area that two boxes share, once one has grown by a margin all round. */
export function overlapOf(a: Box, b: Box, margin = 0): number {
  const width = Math.min(a.x + a.width + margin, b.x + b.width) - Math.max(a.x - margin, b.x);
  if (width <= 0) return 0;
  const height = Math.min(a.y + a.height + margin, b.y + b.height) - Math.max(a.y - margin, b.y);
  return height <= 0 ? 0 : width * height;
}

function bestBoxFor(
  { anchor, width, height }: LabelRequest,
  { within, keepClear, gap }: LabelSpace,
  taken: readonly Box[],
): Box | undefined {
  let best: Box | undefined;
  let leastCost = Infinity;
  for (const { across, down, cost } of SLOTS) {
    if (cost >= leastCost) break;
    const box = {
      x: clamp(anchor.x + (across - 0.5) * width, within.x, within.x + within.width - width),
      y: clamp(anchor.y + (down - 1) * height, within.y, within.y + within.height - height),
      width,
      height,
    };
    if (taken.some((other) => overlapOf(box, other, gap) > 0)) continue;
    let total = cost;
    for (const other of keepClear)
      total += (COVERING_COST * overlapOf(box, other)) / (height * height);
    if (total < leastCost) [best, leastCost] = [box, total];
  }
  return best;
}

/** Places labels so that no two overlap. Earlier ones choose first, and one with no room gets no box. */
export function layOutLabels(
  requests: readonly LabelRequest[],
  space: LabelSpace,
): (Box | undefined)[] {
  const taken: Box[] = [];
  return requests.map((request) => {
    const box = bestBoxFor(request, space, taken);
    if (box) taken.push(box);
    return box;
  });
}
