import { runStats } from './effects/stats';
import { floorHeightAt } from './elements/floor';
import type { RunEvent } from './events';
import { moveAcross, moveUpAndDown } from './hero/body';
import { fly } from './hero/flight';
import { laneAt } from './lanes';
import { suffer } from './mishaps';
import type { Run } from './run';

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
