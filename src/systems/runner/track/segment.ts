import type { Boss } from '../../catalog/enemies';
import type { Region } from '../../catalog/regions';
import { CONTENT_VERSION } from '../../catalog/version';
import { itemAt } from '../../core/lists';
import { clamp, lerp, progress } from '../../core/numbers';
import type { Prize } from '../content/prizes';
import { SHAPES, type ShapeName } from '../content/shapes';
import type { Twist } from '../content/twists';
import type { Elements } from '../elements/elements';
import { baseSpeedAt, beatSecondsAt } from '../pace';
import { layWaypoints, pointOnCurve } from './curve';
import type { Waypoint, WaypointManager } from './waypointManager';

export interface Segment extends Elements {
  /** Counts up from 0 through a run. */
  id: number;
  shape: ShapeName;
  region: Region;
  /** The content version that it is dealt from. */
  version: number;
  start: Waypoint;
  /** Its last waypoint, where its successor starts. */
  end: Waypoint;
  /** Metres between its waypoints. */
  beatLength: number;
  manager: WaypointManager;
  /** Those in force on it, the newest last. */
  twists: readonly Twist[];
  /** At a fork: which way these waypoints and elements are. It is the safe one until the parting. */
  way?: Way;
  /** The fork's second chain of waypoints, and what is on it. It has the same id, start and end. */
  otherWay?: Segment;
  chase?: Chase;
}

export interface Way {
  readonly side: -1 | 1;
  readonly isBold: boolean;
  readonly prize: Prize;
}

export interface Chase {
  readonly boss: Boss;
  /** The hero's distance at each bomb that was struck back. */
  hits: number[];
}

const SURGE_EASING_BEATS = 3;

/** A bare stretch of road, for the element generator to fill. */
export function createSegment(
  id: number,
  shapeName: ShapeName,
  region: Region,
  start: Waypoint,
  version = CONTENT_VERSION,
): Segment {
  const shape = SHAPES[shapeName];
  const beatSeconds = beatSecondsAt(start.distance) * (shape.surge ?? 1);
  // Waypoints are spaced for the speed at the far end, so that no beat is shorter than intended.
  const roughEnd = start.distance + shape.beats * beatSeconds * baseSpeedAt(start.distance);
  const beatLength = beatSeconds * baseSpeedAt(roughEnd);
  const waypoints = layWaypoints(shape, start, beatLength);
  return {
    id,
    shape: shapeName,
    region,
    version,
    start,
    end: itemAt(waypoints, shape.beats - 1),
    beatLength,
    manager: { waypoints, passed: 0, next: null },
    hazards: [],
    pickups: [],
    gusts: [],
    twists: [],
    ...(shape.boss && { chase: { boss: shape.boss, hits: [] } }),
    floor: Array.from({ length: shape.beats + 1 }, () => ['road', 'road', 'road']),
  };
}

/** Beat 0 is the segment's start, and beat n its nth waypoint. */
export function beatAt(segment: Segment, distance: number): number {
  return (distance - segment.start.distance) / segment.beatLength;
}

export function distanceAtBeat(segment: Segment, beat: number): number {
  return segment.start.distance + beat * segment.beatLength;
}

/** Metres a second, before any dash. */
export function speedOn(segment: Segment, distance: number): number {
  const { beats, surge = 1 } = SHAPES[segment.shape];
  const beat = beatAt(segment, distance);
  const easing = progress(Math.min(beat, beats - beat), 0, SURGE_EASING_BEATS);
  return baseSpeedAt(distance) * lerp(1, surge, easing);
}

export function pointOn(segment: Segment, distance: number, into?: Waypoint): Waypoint {
  const { waypoints } = segment.manager;
  const index = clamp(Math.floor(beatAt(segment, distance)), 0, waypoints.length - 1);
  return pointOnCurve(
    // Reading index -1 would make V8 deoptimise this function.
    (index > 0 && waypoints[index - 1]) || segment.start,
    waypoints[index] ?? segment.end,
    distance,
    into,
  );
}
