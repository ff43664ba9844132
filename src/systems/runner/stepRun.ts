import { crossFinish, runIn } from './arrival';
import { amountOf } from './content/kit';
import { meetHazards } from './encounters';
import type { RunEvent } from './events';
import { keepFooting } from './footing';
import { obey, tickTimers } from './hero/body';
import type { Command } from './hero/body';
import { collectPickups } from './pickups';
import { grantHeadStart, strideAt, tickPowerUps } from './powerUps';
import type { Run } from './run';
import { scoreTick } from './score';
import { advanceTrack } from './track/trackGenerator';

/** One tick, with the commands given since the last. This is the only way that a run changes. */
export function stepRun(run: Run, commands: readonly Command[] = []): RunEvent[] {
  const events: RunEvent[] = [];
  if (run.ending) return events;
  if (run.tick === 0) grantHeadStart(run, events);
  run.tick++;
  if (run.arrivedAt !== null) {
    runIn(run, run.tick - run.arrivedAt, events);
    return events;
  }
  if (run.hordeClose > 0) run.hordeClose--;
  if (run.guard > 0) run.guard--;

  const due = tickTimers(run.body);
  if (due) events.push({ type: 'move', move: due });
  for (const command of commands) {
    const move = obey(run.body, command);
    if (move) events.push({ type: 'move', move });
  }

  const from = run.distance;
  run.distance += strideAt(run, from);
  scoreTick(run.score, run.distance - from, amountOf(run.kit, 'flair'), events);
  keepFooting(run, events);
  meetHazards(run, from, events);
  tickPowerUps(run, events);
  collectPickups(run, from, events);
  advanceTrack(run.track, run.distance, events);
  crossFinish(run, events);
  return events;
}
