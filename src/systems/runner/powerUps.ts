import { removeItem } from '../core/lists';
import { TICKS_PER_SECOND } from '../core/time';
import { POWER_UP_SPANS, POWER_UP_WARNING_TICKS } from './content/powerUps';
import type { PowerUp } from './content/powerUps';
import type { RunEvent } from './events';
import { DASH_FACTOR } from './pace';
import type { Run } from './run';
import { speedOn } from './track/segment';

export function hasPowerUp(run: Run, kind: PowerUp): boolean {
  return run.powerUps.some((active) => active.kind === kind);
}

/** Metres a tick at a distance in the current segment. */
export function strideAt(run: Run, distance: number): number {
  const factor = hasPowerUp(run, 'dash') ? DASH_FACTOR : 1;
  return (speedOn(run.track.current, distance) * factor) / TICKS_PER_SECOND;
}

function ticksToSegmentEnd(run: Run): number {
  let ticks = 0;
  for (let at = run.distance; at < run.track.current.end.distance; at += strideAt(run, at)) ticks++;
  return ticks;
}

export function grantPowerUp(run: Run, kind: PowerUp, events: RunEvent[]): void {
  const active = { kind, ticksLeft: 0, ticksInAll: 0 };
  run.powerUps = [...run.powerUps.filter((other) => other.kind !== kind), active];
  const span = POWER_UP_SPANS[kind];
  active.ticksLeft = active.ticksInAll = span === 'segment' ? ticksToSegmentEnd(run) : span;
  events.push({ type: 'powerUp', kind });
}

/** True if the hero had it. */
export function spendPowerUp(run: Run, kind: PowerUp, events: RunEvent[]): boolean {
  const active = run.powerUps.find((other) => other.kind === kind);
  if (!active) return false;
  removeItem(run.powerUps, active);
  events.push({ type: 'powerUpEnded', kind });
  return true;
}

export function tickPowerUps(run: Run, events: RunEvent[]): void {
  for (const active of [...run.powerUps]) {
    const { kind } = active;
    active.ticksLeft--;
    if (active.ticksLeft === POWER_UP_WARNING_TICKS) events.push({ type: 'powerUpEnding', kind });
    if (active.ticksLeft <= 0) spendPowerUp(run, kind, events);
  }
}
