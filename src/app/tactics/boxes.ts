import { leastBy } from '../../systems/core/lists';
import type { Point } from '../../systems/core/point';

/** Its x and y are its top-left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const rightOf = ({ x, width }: Box): number => x + width;
export const bottomOf = ({ y, height }: Box): number => y + height;

export function boxBetween(left: number, top: number, right: number, bottom: number): Box {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function boxAround(boxes: readonly Box[]): Box {
  return boxBetween(
    Math.min(...boxes.map(({ x }) => x)),
    Math.min(...boxes.map(({ y }) => y)),
    Math.max(...boxes.map(rightOf)),
    Math.max(...boxes.map(bottomOf)),
  );
}

export function centreOfBox({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function insetBox({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function sharedArea(a: Box, b: Box): number {
  const across = Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x);
  if (across <= 0) return 0;
  const down = Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y);
  return down > 0 ? across * down : 0;
}

export function boxHolds(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    rightOf(inner) <= rightOf(outer) &&
    bottomOf(inner) <= bottomOf(outer)
  );
}

/** A large box inside `whole` that no cover touches. Each cover in turn costs the side that is cheapest. */
export function boxClearOf(whole: Box, covers: readonly Box[]): Box {
  return covers.reduce((room, cover) => {
    if (sharedArea(room, cover) === 0) return room;
    const [left, top, right, bottom] = [room.x, room.y, rightOf(room), bottomOf(room)];
    const trimmed = [
      boxBetween(rightOf(cover), top, right, bottom),
      boxBetween(left, bottomOf(cover), right, bottom),
      boxBetween(left, top, cover.x, bottom),
      boxBetween(left, top, right, cover.y),
    ].filter(({ width, height }) => width > 0 && height > 0);
    return leastBy(trimmed, ({ width, height }) => -width * height) ?? room;
  }, whole);
}
