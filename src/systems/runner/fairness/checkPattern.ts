import { CONTENT_VERSION } from '../../catalog/version';
import { itemAt } from '../../core/lists';
import { ticksIn } from '../../core/time';
import type { ShapeName } from '../content/shapes';
import { regionsDealing, RUN_IN_BEATS, RUN_OUT_BEATS, type Pattern } from '../elements/pattern';
import { placePattern } from '../elements/placePattern';
import { createBody, JUMP_TICKS } from '../hero/body';
import { LANES, type Lane } from '../lanes';
import { createSegment, distanceAtBeat } from '../track/segment';
import { momentsBetween, type TrackMoment } from './moments';
import { planInputs } from './planner';

/** How far ahead every screen shows the road. */
const SIGHT_TICKS = ticksIn(1.2);
const TICKS_BETWEEN_LOOKS = 8;

const CLEAR_ROAD = new Array<TrackMoment>(JUMP_TICKS * 2).fill({
  floors: [0, 0, 0],
  boxes: [],
  prize: undefined,
});

/** A pattern alone on a segment, with its run-in and run-out, at the pace of a given distance. */
export function momentsOf(pattern: Pattern, distance: number, shape: ShapeName): TrackMoment[] {
  const start = { distance, x: 0, y: 0, z: 0, sine: 0, grade: 0 };
  const segment = createSegment(
    0,
    shape,
    itemAt(regionsDealing(pattern, CONTENT_VERSION), 0),
    start,
  );
  placePattern(segment, pattern, RUN_IN_BEATS, 1);
  const end = distanceAtBeat(segment, RUN_IN_BEATS + pattern.beats - 1 + RUN_OUT_BEATS);
  return momentsBetween(segment, distance, end);
}

/**
 * The lanes from which a pattern cannot be run fairly.
 * One that is entered at rest from any lane, and left at rest, can follow any other.
 */
export function unfairEntries(moments: readonly TrackMoment[]): Lane[] {
  return LANES.filter((lane) => !planInputs(createBody(lane), moments));
}

/**
 * Dead ends: places from which the hero cannot get through, though everything in sight looks
 * passable.
 */
export function blindAlleys(moments: readonly TrackMoment[]): { tick: number; lane: Lane }[] {
  const alleys = [];
  for (let tick = 0; tick + SIGHT_TICKS < moments.length; tick += TICKS_BETWEEN_LOOKS) {
    for (const lane of LANES) {
      const hasWayThrough = (end?: number): boolean =>
        planInputs(createBody(lane), [...moments.slice(tick, end), ...CLEAR_ROAD]) !== undefined;
      if (!hasWayThrough() && hasWayThrough(tick + SIGHT_TICKS)) alleys.push({ tick, lane });
    }
  }
  return alleys;
}
