import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { bottomOf, boxBetween, insetBox, rightOf, sharedArea, type Box } from './boxes';

/** A label that would like to sit just above its anchor. */
export interface LabelRequest {
  readonly anchor: Point;
  readonly width: number;
  readonly height: number;
}

export interface LabelSpace {
  /** Labels stay inside it. */
  readonly within: Box;
  /** The HUD. Half a label that peeps from under it cannot be read, so none goes there. */
  readonly covered: readonly Box[];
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
  .map(({ across, down }) => ({
    across,
    down,
    cost: Math.hypot(across * 2, down * (down > 0 ? 1.2 : 1)),
  }))
  .sort((a, b) => a.cost - b.cost);

/** How far from its place a label can go, in its own widths and heights. */
const REACH = {
  across: Math.max(...SLOTS.map(({ across }) => Math.abs(across))),
  up: -Math.min(...SLOTS.map(({ down }) => down)),
  down: Math.max(...SLOTS.map(({ down }) => down)),
};

function overlapsAny(box: Box, others: readonly Box[]): boolean {
  for (const other of others) if (sharedArea(box, other) > 0) return true;
  return false;
}

function bestBoxFor(
  { anchor, width, height }: LabelRequest,
  { within, keepClear, gap }: LabelSpace,
  taken: readonly Box[],
): Box | undefined {
  const boxAt = (across: number, down: number): Box => ({
    x: clamp(anchor.x + (across - 0.5) * width, within.x, within.x + within.width - width),
    y: clamp(anchor.y + (down - 1) * height, within.y, within.y + within.height - height),
    width,
    height,
  });
  // In a crowd, few of the boxes are anywhere near.
  const [first, last] = [boxAt(-REACH.across, -REACH.up), boxAt(REACH.across, REACH.down)];
  const reach = insetBox(boxBetween(first.x, first.y, rightOf(last), bottomOf(last)), -gap);
  const isNear = (other: Box): boolean => sharedArea(reach, other) > 0;
  const neighbours = taken.filter(isNear);
  const faces = keepClear.filter(isNear);

  let best: Box | undefined;
  let leastCost = Infinity;
  for (const { across, down, cost } of SLOTS) {
    if (cost >= leastCost) break;
    const box = boxAt(across, down);
    if (overlapsAny(insetBox(box, -gap), neighbours)) continue;
    let total = cost;
    for (const other of faces) {
      total += (COVERING_COST * sharedArea(box, other)) / (height * height);
      if (total >= leastCost) break;
    }
    if (total >= leastCost) continue;
    best = box;
    leastCost = total;
  }
  return best;
}

/** Places labels so that no two overlap. Earlier ones choose first, and one with no room gets no box. */
export function layOutLabels(
  requests: readonly LabelRequest[],
  space: LabelSpace,
): (Box | undefined)[] {
  const taken = [...space.covered];
  return requests.map((request) => {
    const box = bestBoxFor(request, space, taken);
    if (box) taken.push(box);
    return box;
  });
}
