import { progress } from '../../core/numbers';
import { SHAPES } from '../content/shapes';
import { fortSegmentOf } from './itinerary';
import { distanceAtBeat } from './segment';
import type { Track } from './trackGenerator';

/** The beat of the fort's segment at which its gate stands. */
export const GATE_BEAT = 8;

/** The distance of the fort's gate: infinite until its segment is made, and on an endless track. */
export function finishLineOf({ road, current, next }: Track): number {
  const fort = road && [current, next].find(({ id }) => id === fortSegmentOf(road));
  return fort ? distanceAtBeat(fort, GATE_BEAT) : Infinity;
}

/** From 0 to 1. It goes by segments, since those ahead have no length yet. */
export function shareOfRoad({ current, road }: Track, distance: number): number {
  const segments = current.id + progress(distance, current.start.distance, current.end.distance);
  return road ? progress(segments, 0, fortSegmentOf(road) + GATE_BEAT / SHAPES.fort.beats) : 0;
}
