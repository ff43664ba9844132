import { lerp } from '../core/numbers';
import { SHAPES } from './content/shapes';
import { runStats } from './effects/stats';
import { floorHeightAt } from './elements/floor';
import type { RunEvent } from './events';
import { moveAcross, moveUpAndDown, STEP_UP } from './hero/body';
import { fly } from './hero/flight';
import { LANE_WIDTH, laneAt, LANES, type Lane } from './lanes';
import { suffer } from './mishaps';
import type { Run } from './run';

const JUST_OVER_THE_LINE = 0.51;

/** A wall of the high road does no harm: the hero is turned aside into an open lane. */
function glanceOff({ body, distance, track }: Run, wasX: number, events: RunEvent[]): void {
  const lane = laneAt(wasX);
  if (lane !== laneAt(body.x)) {
    body.x = wasX;
    body.lane = lane;
    events.push({ type: 'move', move: 'edge' });
    return;
  }
  const floorIn = (other: Lane): number => floorHeightAt(track.current, distance, other);
  const open = LANES.find(
    (other) => Math.abs(other - lane) === 1 && floorIn(other) <= body.height + STEP_UP,
  );
  if (open === undefined) {
    body.height = floorIn(lane);
    return;
  }
  body.lane = open;
  body.x = lerp(lane, open, JUST_OVER_THE_LINE) * LANE_WIDTH;
  events.push({ type: 'dropped' });
}

/**
 * Moves the hero sideways and vertically, and resolves falls into gaps and collisions with raised
 * decks.
 */
export function keepFooting(run: Run, events: RunEvent[]): void {
  const { body, distance } = run;
  const segment = run.track.current;
  const { x: wasX, grounded: wasGrounded } = body;
  moveAcross(body);

  if (runStats(run).flies) {
    fly(body, (segment.end.distance - distance) / segment.beatLength);
    return;
  }

  let floor = floorHeightAt(segment, distance, laneAt(body.x));
  if (runStats(run).smashes) {
    floor = Math.max(0, floor);
    body.height = Math.max(body.height, floor);
  }

  const footing = moveUpAndDown(body, floor);
  if (footing === 'fallen') {
    suffer(run, 'fall', { obstacle: 'gap' }, events);
  } else if (footing === 'walled' && SHAPES[segment.shape].slot === 'highRoad') {
    glanceOff(run, wasX, events);
  } else if (footing === 'walled' && laneAt(wasX) === laneAt(body.x)) {
    suffer(run, 'crash', { obstacle: 'deck' }, events);
  } else if (footing === 'walled') {
    body.x = wasX;
    body.lane = laneAt(wasX);
    suffer(run, 'stumble', { obstacle: 'deck' }, events);
  } else if (body.grounded && !wasGrounded) {
    events.push({ type: 'land' });
  }
}
