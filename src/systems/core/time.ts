export const TICKS_PER_SECOND = 60;

/** The whole number of ticks nearest to a time in seconds. */
export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
