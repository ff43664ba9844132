import { crossFinish, runIn } from './arrival';
import { fire } from './effects/fire';
import { runStats } from './effects/stats';
import { tickEffects } from './effects/timedEffects';
import { meetHazards } from './encounters';
import { enterSegment } from './enterSegment';
import type { RunEvent } from './events';
import { keepFooting } from './footing';
import { followFork } from './forks';
import { obey, springInAir, tickTimers, type RunInput } from './hero/body';
import { blow, gustBetween } from './hero/gusts';
import { collectPickups } from './pickups';
import type { Run } from './run';
import { scoreTick } from './score';
import { strideAt } from './strideAt';
import { LESSON_SEED } from './track/itinerary';
import { advanceTrack } from './track/trackGenerator';

/** One tick, with the commands given since the last. This is the only way that a run changes. */
export function stepRun(run: Run, commands: readonly RunInput[] = []): RunEvent[] {
  const events: RunEvent[] = [];
  if (run.ending) return events;
  if (run.tick === 0) {
    // A head start would skip the lessons, or the cargo on the road to a fort.
    fire(run, 'setOff', { canSkipAhead: !run.track.road && run.seed !== LESSON_SEED }, events);
  }
  run.tick++;
  if (run.arrivedAt !== null) {
    runIn(run, run.tick - run.arrivedAt, events);
    return events;
  }
  if (run.hordeClose > 0) run.hordeClose--;

  const due = tickTimers(run.body);
  if (due) events.push({ type: 'move', move: due });
  for (const command of commands) {
    if (command === 'jump' && runStats(run).jumpsTwice) springInAir(run.body);
    const move = obey(run.body, command);
    if (move) events.push({ type: 'move', move });
  }

  const from = run.distance;
  run.distance += strideAt(run, from);
  scoreTick(run.score, run.distance - from, runStats(run).fadeSeconds, events);
  const gust = gustBetween(run.track.current, from, run.distance);
  if (gust) {
    blow(run.body, gust);
    events.push({ type: 'gust', side: gust });
  }
  keepFooting(run, events);
  meetHazards(run, from, events);
  tickEffects(run, events);
  collectPickups(run, from, events);
  followFork(run, from, events);
  const { id } = run.track.current;
  advanceTrack(run.track, run.distance, events);
  if (run.track.current.id !== id) enterSegment(run, events);
  crossFinish(run, events);
  return events;
}
