import { ticksIn } from '../core/time';
import type { Hazard } from './elements/elements';
import type { RunEvent } from './events';
import { hasPowerUp, spendPowerUp } from './powerUps';
import type { Ending, Obstacle, Run } from './run';
import { setFlair } from './score';

/** A second stumble within this time is the end. */
export const HORDE_CLOSE_TICKS = ticksIn(5);

/** One mistake is one stumble, even if it brushes two things. */
const RECOVERY_TICKS = ticksIn(0.5);
const GUARD_TICKS = ticksIn(1.2);

export function isUnstoppable(run: Run): boolean {
  return run.guard > 0 || hasPowerUp(run, 'dash') || hasPowerUp(run, 'wings');
}

function endRun(run: Run, ending: Ending, events: RunEvent[]): void {
  run.ending = ending;
  events.push({ type: 'ended', ending });
}

/** What a mistake costs: the shield if there is one, else a stumble or the run. */
export function suffer(
  run: Run,
  mishap: 'stumble' | 'crash' | 'fall',
  cause: { obstacle: Obstacle; hazard?: Hazard },
  events: RunEvent[],
): void {
  if (mishap === 'stumble' && run.hordeClose > HORDE_CLOSE_TICKS - RECOVERY_TICKS) return;
  const { obstacle } = cause;
  if (spendPowerUp(run, 'shield', events)) {
    run.guard = GUARD_TICKS;
    events.push({ type: 'shielded', ...cause });
  } else if (mishap !== 'stumble') {
    endRun(run, { how: mishap, obstacle }, events);
  } else if (run.hordeClose > 0) {
    endRun(run, { how: 'caught', obstacle }, events);
  } else {
    run.hordeClose = HORDE_CLOSE_TICKS;
    setFlair(run.score, 0, events);
    events.push({ type: 'stumble', ...cause });
  }
}
