import { ticksIn } from '../core/time';
import { fire } from './effects/fire';
import type { Hazard } from './elements/elements';
import type { Obstacle, RunEnding } from './ending';
import type { RunEvent } from './events';
import type { Run } from './run';
import { setFlair } from './score';

/** A second stumble within this time is the end. */
export const HORDE_CLOSE_TICKS = ticksIn(5);

/** One mistake is one stumble, even if it brushes two things. */
const RECOVERY_TICKS = ticksIn(0.5);

function endRun(run: Run, ending: RunEnding, events: RunEvent[]): void {
  run.ending = ending;
  events.push({ type: 'ended', ending });
}

/** What a mistake costs: a stumble or the run, unless an effect absorbs it. */
export function suffer(
  run: Run,
  mishap: 'stumble' | 'crash' | 'fall',
  cause: { obstacle: Obstacle; hazard?: Hazard },
  events: RunEvent[],
): void {
  if (mishap === 'stumble' && run.hordeClose > HORDE_CLOSE_TICKS - RECOVERY_TICKS) return;
  const { obstacle } = cause;
  const moment = { isAbsorbed: false };
  fire(run, 'mishap', moment, events);
  if (moment.isAbsorbed) {
    events.push({ type: 'shielded', ...cause });
  } else if (mishap !== 'stumble') {
    endRun(run, { how: mishap, obstacle }, events);
  } else if (run.hordeClose > 0) {
    endRun(run, { how: 'caught', obstacle }, events);
  } else {
    run.hordeClose = HORDE_CLOSE_TICKS;
    setFlair(run.score, 0, events, 0);
    events.push({ type: 'stumble', ...cause });
  }
}
