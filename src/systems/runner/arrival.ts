import { lerp } from '../core/numbers';
import type { RunEvent } from './events';
import { keepFooting } from './footing';
import { tickTimers } from './hero/body';
import type { Run } from './run';
import { finishLineOf } from './track/finish';

/** Past the finish line the hero slows to a stand, this many metres inside the gate. */
export const RUN_IN = { metres: 6, ticks: 48 };
const SLOWING = 0.045;

export function crossFinish(run: Run, events: RunEvent[]): void {
  if (run.ending || run.distance < finishLineOf(run.track)) return;
  run.arrivedAt = run.tick;
  run.effects = run.effects.filter(({ left }) => left === undefined);
  run.hordeClose = 0;
  run.body.lane = 0;
  run.body.buffered = null;
  events.push({ type: 'finish', cargo: { ...run.cargo } });
}

/** A tick after the finish, when commands and score no longer count. */
export function runIn(run: Run, ticksSince: number, events: RunEvent[]): void {
  if (ticksSince > RUN_IN.ticks) return;
  tickTimers(run.body);
  run.distance = lerp(run.distance, finishLineOf(run.track) + RUN_IN.metres, SLOWING);
  keepFooting(run, events);
}
