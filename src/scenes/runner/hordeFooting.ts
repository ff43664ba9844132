import { leastBy } from '../../systems/core/lists';
import { lerp, smoothstep } from '../../systems/core/numbers';
import { floorAt, floorHeightAt, isHighRoad, isHole } from '../../systems/runner/elements/floor';
import { LANE_WIDTH, laneAt, LANES, type Lane } from '../../systems/runner/lanes';
import { beatAt, type Segment } from '../../systems/runner/track/segment';
import { segmentAt, type Track } from '../../systems/runner/track/trackGenerator';

export interface Footing {
  readonly x: number;
  readonly height: number;
  readonly isLeaping: boolean;
}

/** Metres, at the top of a leap. */
const LEAP_HEIGHT = 1.3;
/** The share of the pack's width that is left when it crowds into one lane. */
const SQUEEZE = 0.25;
/**
 * In metres: how far from a hole's edge chasers stop, and the step and range of the search for that
 * place.
 */
const BRINK = { margin: 0.5, step: 0.1, farthest: 15 };

/** A hole more than a beat long, or the high road, which they do not climb. */
function isChasm(segment: Segment, beat: number, lane: Lane): boolean {
  if (isHighRoad(floorAt(segment, beat, lane))) return true;
  return (
    isHole(floorAt(segment, beat, lane)) &&
    (isHole(floorAt(segment, beat - 1, lane)) || isHole(floorAt(segment, beat + 1, lane)))
  );
}

function dangerOf(segment: Segment, beat: number, lane: Lane): number {
  return (
    4 * Number(isChasm(segment, beat, lane)) +
    Number(isChasm(segment, beat - 1, lane)) +
    Number(isChasm(segment, beat + 1, lane))
  );
}

/** Where a chaser who would rather be at `x` runs on a beat. It leaves a lane a beat before a chasm. */
function detourAt(segment: Segment, beat: number, x: number): number {
  const own = laneAt(x);
  return dangerOf(segment, beat, own) === 0 ? x : saferPlace(segment, beat, x, own);
}

function saferPlace(segment: Segment, beat: number, x: number, own: Lane): number {
  const lane = leastBy(
    LANES,
    (other) => LANES.length * dangerOf(segment, beat, other) + Math.abs(other - own),
  );
  return lane === undefined || lane === own ? x : lane * LANE_WIDTH + x * SQUEEZE;
}

/** A chaser goes round a long hole by what is left of the road, and leaps a short one. */
export function footingAt(track: Track, distance: number, preferredX: number): Footing {
  const segment = segmentAt(track, distance);
  const beat = beatAt(segment, distance);
  const last = Math.floor(beat);
  const x = lerp(
    detourAt(segment, last, preferredX),
    detourAt(segment, last + 1, preferredX),
    smoothstep(beat - last),
  );
  const floor = floorHeightAt(segment, distance, laneAt(x));
  if (floor >= 0) return { x, height: floor, isLeaping: false };
  const fromMiddle = 2 * (beat - Math.round(beat));
  return { x, height: LEAP_HEIGHT * (1 - fromMiddle * fromMiddle), isLeaping: true };
}

/** The nearest place, at or behind a distance, where a chaser can stand still. */
export function standingRoom(track: Track, distance: number, preferredX: number): number {
  const isSolid = (at: number): boolean => !footingAt(track, at, preferredX).isLeaping;
  let at = distance;
  while (
    at > distance - BRINK.farthest &&
    !(isSolid(at - BRINK.margin) && isSolid(at) && isSolid(at + BRINK.margin))
  )
    at -= BRINK.step;
  return at;
}
