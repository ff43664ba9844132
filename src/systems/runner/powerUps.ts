import { ticksIn } from '../core/time';
import { isPowerUp, type PowerUp } from './content/powerUps';
import { powerUpStats } from './effects/stats';
import { grantEffect } from './effects/timedEffects';
import type { RunEvent } from './events';
import type { Run } from './run';
import { strideAt } from './strideAt';

export interface ActivePowerUp {
  readonly kind: PowerUp;
  readonly ticksLeft: number;
  readonly ticksInAll: number;
}

export function activePowerUps({ effects }: Run): ActivePowerUp[] {
  const active: ActivePowerUp[] = [];
  // A gift has no end, and so a full gauge.
  for (const { id, left = Infinity, duration = Infinity } of effects)
    if (isPowerUp(id)) active.push({ kind: id, ticksLeft: left, ticksInAll: duration });
  return active;
}

function ticksToSegmentEnd(run: Run): number {
  let ticks = 0;
  for (let at = run.distance; at < run.track.current.end.distance; at += strideAt(run, at)) ticks++;
  return ticks;
}

export function grantPowerUp(run: Run, kind: PowerUp, events: RunEvent[]): void {
  const { seconds } = powerUpStats(run, kind);
  // Granted before its length is worked out, because it may change the speed.
  grantEffect(run, kind, 0);
  grantEffect(run, kind, seconds > 0 ? ticksIn(seconds) : ticksToSegmentEnd(run));
  events.push({ type: 'powerUp', kind });
}
