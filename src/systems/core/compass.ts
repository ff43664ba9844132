import { itemAt } from './lists';
import { wrapWhole } from './numbers';
import type { Point } from './point';

/** The eight steps on a grid, 45° apart, from +x toward +y. The odd ones are diagonal. */
export const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
];

/** A cell's side, or a quarter turn: 0 is +x, 1 is +y, 2 is −x and 3 is −y. */
export type Side = 0 | 1 | 2 | 3;
export const SIDES: readonly Side[] = [0, 1, 2, 3];

/** tan 22.5°: a slope below this is nearer to an axis than to a diagonal. */
const HALF_OCTANT_SLOPE = Math.SQRT2 - 1;

export function turnSide(side: number, quarters: number): Side {
  return wrapWhole(side + quarters, 4) as Side;
}

export function stepAcross(side: Side): Point {
  return itemAt(STEPS, side * 2);
}

/** The step along a heading in degrees, to the nearest 45°. */
export function stepAlong(heading: number): Point {
  return itemAt(STEPS, wrapWhole(Math.round(heading / 45), 8));
}

export function offsetBy(from: Point, step: Point, times = 1): Point {
  return { x: from.x + step.x * times, y: from.y + step.y * times };
}

/** The heading from one point to another, in degrees, to the nearest 45°. */
export function headingTo(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const isAcross = Math.abs(dx) > Math.abs(dy) * HALF_OCTANT_SLOPE;
  const isDown = Math.abs(dy) > Math.abs(dx) * HALF_OCTANT_SLOPE;
  if (!isDown) return dx < 0 ? 180 : 0;
  const fromEast = isAcross ? (dx < 0 ? 135 : 45) : 90;
  return dy > 0 ? fromEast : 360 - fromEast;
}

/** The signed turn from one heading to another the short way, from −180° up to 180°. */
export function shortTurn(from: number, to: number): number {
  return wrapWhole(to - from + 180, 360) - 180;
}
