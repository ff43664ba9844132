// On a crowded island the rules share their searches out, so that no one tick stalls a frame.
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { leastCostAcross } from './stepCost';

/** No mission comes near this many workers, but an imported map may. */
const CROWD = 24;
/** Goals are boxed together by squares of this many cells a side. */
const BLOCK_CELLS = 8;

export function isCrowded({ workers }: Battle): boolean {
  return workers.length > CROWD;
}

/** For A*: a lower bound on the cost to the nearest of many goals, by the boxes round groups of them. */
export function estimateTo(
  goals: readonly Point[],
): (cell: number, x: number, y: number) => number {
  const blocks = new Map<string, { left: number; right: number; top: number; bottom: number }>();
  for (const { x, y } of goals) {
    const block = `${Math.floor(x / BLOCK_CELLS)} ${Math.floor(y / BLOCK_CELLS)}`;
    const box = blocks.get(block);
    blocks.set(block, {
      left: Math.min(x, box?.left ?? x),
      right: Math.max(x, box?.right ?? x),
      top: Math.min(y, box?.top ?? y),
      bottom: Math.max(y, box?.bottom ?? y),
    });
  }
  const boxes = [...blocks.values()];
  return (_cell, x, y) => {
    let least = Infinity;
    for (const { left, right, top, bottom } of boxes) {
      const cost = leastCostAcross(
        Math.max(left - x, x - right, 0),
        Math.max(top - y, y - bottom, 0),
      );
      if (cost < least) least = cost;
    }
    return least;
  };
}
