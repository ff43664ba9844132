import { createStream } from '../../core/random';
import type { RandomStream } from '../../core/random';
import { ticksIn } from '../../core/time';
import type { ShapeName } from '../content/shapes';
import { createElementGenerator, fillSegment } from '../elements/elementGenerator';
import type { ElementGenerator } from '../elements/elementGenerator';
import type { RunEvent } from '../events';
import { drawShape, LESSON_SEED, regionAt } from './itinerary';
import { createSegment, pointOn } from './segment';
import type { Segment } from './segment';
import { passWaypoints } from './waypointManager';
import type { Waypoint } from './waypointManager';

const DESTROY_TICKS = ticksIn(2);

export interface Track {
  retiring: { segment: Segment; ticksLeft: number } | null;
  current: Segment;
  next: Segment;
  shapes: RandomStream;
  elements: ElementGenerator;
}

export type SegmentRole = 'retiring' | 'current' | 'next';

const ORIGIN: Waypoint = { distance: 0, x: 0, y: 0, z: 0, sine: 0, grade: 0 };

function build(elements: ElementGenerator, id: number, shape: ShapeName, start: Waypoint): Segment {
  const segment = createSegment(id, shape, regionAt(id), start);
  fillSegment(elements, segment);
  return segment;
}

function buildAfter(last: Segment, shapes: RandomStream, elements: ElementGenerator): Segment {
  const id = last.id + 1;
  const segment = build(elements, id, drawShape(shapes, id, last.shape), last.end);
  last.manager.next = segment.manager;
  return segment;
}

export function createTrack(seed: string): Track {
  const shapes = createStream(seed, 'shapes');
  const elements = createElementGenerator(seed);
  const opening = seed === LESSON_SEED ? 'lessons' : drawShape(shapes, 0);
  const current = build(elements, 0, opening, ORIGIN);
  return { retiring: null, current, next: buildAfter(current, shapes, elements), shapes, elements };
}

function destroyRetiring(track: Track, events: RunEvent[]): void {
  if (!track.retiring) return;
  events.push({ type: 'segmentDestroyed', id: track.retiring.segment.id });
  track.retiring = null;
}

function handOver(track: Track, events: RunEvent[]): void {
  const { current: old, next: promoted } = track;
  destroyRetiring(track, events);
  old.manager.next = null;
  track.next = buildAfter(promoted, track.shapes, track.elements);
  track.current = promoted;
  track.retiring = { segment: old, ticksLeft: DESTROY_TICKS };
  events.push({ type: 'handOver', from: old.id, to: promoted.id });
  if (promoted.region !== old.region) events.push({ type: 'region', region: promoted.region });
}

/** One tick of the track, with the hero now at `distance`. */
export function advanceTrack(track: Track, distance: number, events: RunEvent[]): void {
  if (track.retiring && --track.retiring.ticksLeft === 0) destroyRetiring(track, events);
  while (passWaypoints(track.current.manager, distance)) handOver(track, events);
}

export function segmentsOf(track: Track): { segment: Segment; role: SegmentRole }[] {
  const living = [
    { segment: track.current, role: 'current' as const },
    { segment: track.next, role: 'next' as const },
  ];
  if (!track.retiring) return living;
  return [{ segment: track.retiring.segment, role: 'retiring' }, ...living];
}

export function segmentAt(track: Track, distance: number): Segment {
  if (distance >= track.next.start.distance) return track.next;
  if (distance >= track.current.start.distance) return track.current;
  return track.retiring?.segment ?? track.current;
}

/** The road's middle line at a distance. Behind the oldest segment it runs on straight. */
export function pointAt(track: Track, distance: number): Waypoint {
  const segment = segmentAt(track, distance);
  const { start } = segment;
  if (distance >= start.distance) return pointOn(segment, distance);
  return { ...start, distance, y: start.y + distance - start.distance };
}
