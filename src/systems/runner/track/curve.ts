import { itemAt } from '../../core/lists';
import { lerp, smoothstep } from '../../core/numbers';
import type { Shape } from '../content/shapes';
import type { Waypoint } from './waypointManager';

export const SINE_OF_30_DEGREES = 0.5;

export function cosineOf(sine: number): number {
  return Math.sqrt(1 - sine * sine);
}

/** Eases through evenly spaced values, from 0 at one end to 0 at the other. */
export function profileAt(values: readonly number[], fraction: number): number {
  const position = fraction * (values.length + 1);
  const index = Math.floor(position);
  return lerp(values[index - 1] ?? 0, values[index] ?? 0, smoothstep(position - index));
}

/** One waypoint a beat, not counting the start. */
export function layWaypoints(
  shape: Shape,
  start: Waypoint,
  beatLength: number,
  sineAt = (beat: number): number =>
    profileAt(shape.bends ?? [], beat / shape.beats) * SINE_OF_30_DEGREES,
): Waypoint[] {
  const heightAt = (beat: number): number => profileAt(shape.heights ?? [], beat / shape.beats);
  const waypoints = [start];
  for (let beat = 1; beat <= shape.beats; beat++) {
    const last = itemAt(waypoints, beat - 1);
    const sine = sineAt(beat);
    const meanSine = (last.sine + sine) / 2;
    waypoints.push({
      distance: start.distance + beat * beatLength,
      x: last.x + meanSine * beatLength,
      y: last.y + cosineOf(meanSine) * beatLength,
      z: heightAt(beat),
      sine,
      grade: (heightAt(beat + 1) - heightAt(beat - 1)) / (2 * beatLength),
    });
  }
  return waypoints.slice(1);
}

function cubic(from: number, fromSlope: number, to: number, toSlope: number, t: number): number {
  return lerp(from, to, smoothstep(t)) + t * (1 - t) * (fromSlope * (1 - t) - toSlope * t);
}

export function blankWaypoint(): Waypoint {
  return { distance: NaN, x: NaN, y: NaN, z: NaN, sine: NaN, grade: NaN };
}

/** The point at a distance, on the cubic curve that joins two waypoints. It is written into `point`. */
export function pointOnCurve(
  from: Waypoint,
  to: Waypoint,
  distance: number,
  point = blankWaypoint(),
): Waypoint {
  const length = to.distance - from.distance;
  const t = (distance - from.distance) / length;
  point.distance = distance;
  point.x = cubic(from.x, from.sine * length, to.x, to.sine * length, t);
  point.y = cubic(from.y, cosineOf(from.sine) * length, to.y, cosineOf(to.sine) * length, t);
  point.z = cubic(from.z, from.grade * length, to.z, to.grade * length, t);
  point.sine = lerp(from.sine, to.sine, t);
  point.grade = lerp(from.grade, to.grade, t);
  return point;
}
