import { clamp } from '../core/numbers';

export type Lane = -1 | 0 | 1;

export const LANES: readonly Lane[] = [-1, 0, 1];

/** Metres, like every length in the runner. */
export const LANE_WIDTH = 2;

/** The nearest lane to a number of lanes from the middle. Never -0, which JSON would lose. */
export function toLane(lanes: number): Lane {
  return (clamp(Math.round(lanes), -1, 1) + 0) as Lane;
}

export function laneAt(x: number): Lane {
  return toLane(x / LANE_WIDTH);
}
