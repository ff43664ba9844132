import { lerp, progress } from '../core/numbers';

/** Metres a second. */
export const START_SPEED = 8.5;
export const TOP_SPEED = 18;
export const DASH_FACTOR = 1.45;

const SECONDS_TO_TOP_SPEED = 120;
const SECONDS_TO_HARDEST = 300;
const ACCELERATION = (TOP_SPEED - START_SPEED) / SECONDS_TO_TOP_SPEED;

export const TOP_SPEED_DISTANCE = ((START_SPEED + TOP_SPEED) / 2) * SECONDS_TO_TOP_SPEED;
export const HARDEST_DISTANCE =
  TOP_SPEED_DISTANCE + TOP_SPEED * (SECONDS_TO_HARDEST - SECONDS_TO_TOP_SPEED);

/** Seconds from one waypoint to the next. Patterns are written in these beats, not in metres. */
const SLOWEST_BEAT = 0.35;
const QUICKEST_BEAT = 0.28;

/** Constant acceleration, as a function of distance so that nothing a player does can change it. */
export function baseSpeedAt(distance: number): number {
  return Math.min(TOP_SPEED, Math.sqrt(START_SPEED * START_SPEED + 2 * ACCELERATION * distance));
}

export function beatSecondsAt(distance: number): number {
  return lerp(SLOWEST_BEAT, QUICKEST_BEAT, progress(distance, 0, HARDEST_DISTANCE));
}

/** 0 is a breather and 4 the hardest. */
export type PatternRank = 0 | 1 | 2 | 3 | 4;

const TIER_STARTS: readonly { tier: PatternRank; distance: number }[] = [
  { tier: 4, distance: 2100 },
  { tier: 3, distance: 750 },
  { tier: 2, distance: 180 },
];

/** The hardest tier that is dealt at a distance. */
export function patternRankAt(distance: number): PatternRank {
  return TIER_STARTS.find((start) => distance >= start.distance)?.tier ?? 1;
}
