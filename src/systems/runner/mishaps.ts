import { ticksIn } from '../core/time';
import { fire } from './effects/fire';
import { runStats } from './effects/stats';
import { grantEffect } from './effects/timedEffects';
import type { Hazard } from './elements/elements';
import type { Obstacle, RunEnding } from './ending';
import type { RunEvent } from './events';
import type { Run } from './run';
import { setFlair } from './score';

/** A second stumble within this time is the end. */
export const HORDE_CLOSE_TICKS = ticksIn(5);

/** One mistake is one stumble, even if it brushes two things. */
const RECOVERY_TICKS = ticksIn(0.5);

const GETTING_UP_TICKS = ticksIn(1.5);

interface MishapCause {
  readonly obstacle: Obstacle;
  readonly hazard?: Hazard;
}

function stumble(run: Run, cause: MishapCause, events: RunEvent[]): void {
  run.hordeClose = HORDE_CLOSE_TICKS;
  setFlair(run.score, 0, events, 0);
  events.push({ type: 'stumble', ...cause });
}

function endRun(run: Run, ending: RunEnding, events: RunEvent[]): void {
  run.ending = ending;
  events.push({ type: 'ended', ending });
}

/** The hero is set back on the road, and carried through whatever comes next. A bold way's prize is forfeit. */
function fallAndRunOn(run: Run, cause: MishapCause, events: RunEvent[]): void {
  const fork = run.journey.at(-1);
  const isForfeit = fork?.kind === 'fork' && fork.way.isBold && !fork.isWon && !fork.hasFallen;
  if (isForfeit) fork.hasFallen = true;
  grantEffect(run, 'guard', GETTING_UP_TICKS);
  stumble(run, cause, events);
  if (isForfeit) events.push({ type: 'forfeit' });
}

/** What a mistake costs: a stumble or the run, unless an effect absorbs it. */
export function suffer(
  run: Run,
  mishap: 'stumble' | 'crash' | 'fall',
  cause: MishapCause,
  events: RunEvent[],
): void {
  if (mishap === 'stumble' && run.hordeClose > HORDE_CLOSE_TICKS - RECOVERY_TICKS) return;
  const { obstacle } = cause;
  const moment = { isAbsorbed: false };
  fire(run, 'mishap', moment, events);
  if (moment.isAbsorbed) {
    events.push({ type: 'shielded', ...cause });
  } else if (runStats(run).survives && (mishap !== 'stumble' || run.hordeClose > 0)) {
    fallAndRunOn(run, cause, events);
  } else if (mishap !== 'stumble') {
    endRun(run, { how: mishap, obstacle }, events);
  } else if (run.hordeClose > 0) {
    endRun(run, { how: 'caught', obstacle }, events);
  } else {
    stumble(run, cause, events);
  }
}
