import { TICKS_PER_SECOND, ticksIn } from '../core/time';
import { addEffect, findEffect, removeEffect } from '../effects/held';
import { isPowerUp, POWER_UP_WARNING_TICKS, type PowerUp } from './content/powerUps';
import { powerUpStats, runStats } from './effects/stats';
import type { RunEvent } from './events';
import type { Run } from './run';
import { speedOn } from './track/segment';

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

/** Metres a tick at a distance in the current segment. */
export function strideAt(run: Run, distance: number): number {
  return (speedOn(run.track.current, distance) * runStats(run).speedFactor) / TICKS_PER_SECOND;
}

function ticksToSegmentEnd(run: Run): number {
  let ticks = 0;
  for (let at = run.distance; at < run.track.current.end.distance; at += strideAt(run, at)) ticks++;
  return ticks;
}

/**
 * If the effect is already held, the longer time wins. So a dash picked up in a head start does not
 * cut it short.
 */
export function grantEffect(run: Run, id: string, ticks: number): void {
  const held = findEffect(run, id);
  if (held && held.left === undefined) return;
  const left = Math.max(ticks, held?.left ?? 0);
  addEffect(run, { id, stacks: 1, left, duration: left });
}

export function grantPowerUp(run: Run, kind: PowerUp, events: RunEvent[]): void {
  const { seconds } = powerUpStats(run, kind);
  // Granted before its length is worked out, because it may change the speed.
  grantEffect(run, kind, 0);
  grantEffect(run, kind, seconds > 0 ? ticksIn(seconds) : ticksToSegmentEnd(run));
  events.push({ type: 'powerUp', kind });
}

export function endEffect(run: Run, id: string, events: RunEvent[]): void {
  removeEffect(run, id);
  if (isPowerUp(id)) events.push({ type: 'powerUpEnded', kind: id });
}

export function tickEffects(run: Run, events: RunEvent[]): void {
  for (const held of run.effects) {
    if (held.left === undefined) continue;
    if (--held.left <= 0) endEffect(run, held.id, events);
    else if (held.left === POWER_UP_WARNING_TICKS && isPowerUp(held.id))
      events.push({ type: 'powerUpEnding', kind: held.id });
  }
}
