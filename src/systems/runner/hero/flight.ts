import { progress, smoothstep } from '../../core/numbers';
import type { Body } from './body';

export const FLIGHT_HEIGHT = 4.2;

/** The glide down takes the last beats of the segment. */
export const LANDING_BEATS = 2;

const CLIMB_A_TICK = 0.2;

/** Takes the place of gravity while the hero has wings. */
export function fly(body: Body, beatsLeft: number): void {
  const ceiling = FLIGHT_HEIGHT * smoothstep(progress(beatsLeft, 0.1, LANDING_BEATS));
  body.height = Math.min(ceiling, body.height + CLIMB_A_TICK);
  body.rise = 0;
  body.slide = 0;
  body.grace = 0;
  body.grounded = false;
}
