import { CONTENT_VERSION } from '../../catalog/version';
import { createStream, pickOne, type RandomStream } from '../../core/random';
import { ticksIn } from '../../core/time';
import { SHAPES, type ShapeName } from '../content/shapes';
import {
  createElementGenerator,
  drawPrizes,
  fillSegment,
  type ElementGenerator,
} from '../elements/elementGenerator';
import type { RunEvent } from '../events';
import { blankWaypoint } from './curve';
import { createFork, waysOf } from './fork';
import {
  drawShape,
  LESSON_SEED,
  regionOfSegment,
  stopAt,
  twistsOn,
  type Itinerary,
  type Road,
} from './itinerary';
import { createSegment, pointOn, type Segment } from './segment';
import { passWaypoints, type Waypoint } from './waypointManager';

const DESTROY_TICKS = ticksIn(2);

export interface Track extends Itinerary {
  readonly seed: string;
  retiring: { segment: Segment; ticksLeft: number } | null;
  current: Segment;
  next: Segment;
  shapes: RandomStream;
  elements: ElementGenerator;
}

export type SegmentRole = 'retiring' | 'current' | 'next';

type Makers = Pick<Track, 'seed' | 'shapes' | 'elements' | 'road' | 'version'>;

function build(makers: Makers, id: number, shape: ShapeName, start: Waypoint): Segment {
  const { seed, shapes, elements, version } = makers;
  const stop = stopAt(id, makers);
  let segment = createSegment(id, shape, regionOfSegment(id, makers), start, version);
  segment.twists = twistsOn(seed, id, makers);
  if (SHAPES[shape].fork) {
    const boldSide = pickOne<-1 | 1>(shapes, [-1, 1]);
    segment = createFork(segment, boldSide, stop.prizes ?? drawPrizes(elements));
  }
  for (const way of waysOf(segment)) fillSegment(elements, way, stop);
  return segment;
}

function buildAfter(makers: Makers, last: Segment): Segment {
  const id = last.id + 1;
  const segment = build(makers, id, drawShape(makers.shapes, id, makers, last.shape), last.end);
  last.manager.next = segment.manager;
  return segment;
}

export function createTrack(
  seed: string,
  road: Road | null = null,
  version = CONTENT_VERSION,
): Track {
  const shapes = createStream(seed, 'shapes');
  const makers = { seed, shapes, elements: createElementGenerator(seed), road, version };
  const hasLessons = road?.hasLessons ?? seed === LESSON_SEED;
  const distance = road?.start ?? 0;
  const origin = { distance, x: 0, y: distance, z: 0, sine: 0, grade: 0 };
  const current = build(makers, 0, hasLessons ? 'lessons' : drawShape(shapes, 0, makers), origin);
  return { retiring: null, current, next: buildAfter(makers, current), ...makers };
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
  track.next = buildAfter(track, promoted);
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
export function pointAt(track: Track, distance: number, into = blankWaypoint()): Waypoint {
  const segment = segmentAt(track, distance);
  const { start } = segment;
  if (distance >= start.distance) return pointOn(segment, distance, into);
  return Object.assign(into, start, { distance, y: start.y + distance - start.distance });
}
