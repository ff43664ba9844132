import { removeItem } from '../core/lists';
import { TICKS_PER_SECOND, ticksIn } from '../core/time';
import { amountOf } from './content/kit';
import { POWER_UP_WARNING_TICKS } from './content/powerUps';
import type { PowerUp } from './content/powerUps';
import type { RunEvent } from './events';
import { DASH_FACTOR } from './pace';
import type { Run } from './run';
import { LESSON_SEED } from './track/itinerary';
import { speedOn } from './track/segment';
import { advanceTrack } from './track/trackGenerator';

export function hasPowerUp(run: Run, kind: PowerUp): boolean {
  for (const active of run.powerUps) if (active.kind === kind) return true;
  return false;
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

/**
 * Those that carry the hero past hazards last to the end of their segment: the road is clear
 * there, so they never drop anyone into a trap.
 */
function spanOf(run: Run, kind: PowerUp): number {
  const isRide = kind === 'dash' || kind === 'wings';
  return isRide ? ticksToSegmentEnd(run) : ticksIn(amountOf(run.kit, kind));
}

/** A dash to a later join, timed on a copy of the track. Lessons and cargo are not for skipping. */
export function grantHeadStart(run: Run, events: RunEvent[]): void {
  const segments = amountOf(run.kit, 'headStart');
  if (segments === 0 || run.track.road || run.seed === LESSON_SEED) return;
  const dash = { kind: 'dash' as const, ticksLeft: 0, ticksInAll: 0 };
  run.powerUps.push(dash);
  for (const scout = structuredClone(run); scout.track.current.id < segments; dash.ticksInAll++) {
    scout.distance += strideAt(scout, scout.distance);
    advanceTrack(scout.track, scout.distance, []);
  }
  dash.ticksLeft = dash.ticksInAll;
  events.push({ type: 'headStart' });
}

export function grantPowerUp(run: Run, kind: PowerUp, events: RunEvent[]): void {
  // A head start may outlast a dash that is picked up during it.
  const ticksLeft = run.powerUps.find((other) => other.kind === kind)?.ticksLeft ?? 0;
  const active = { kind, ticksLeft, ticksInAll: 0 };
  run.powerUps = [...run.powerUps.filter((other) => other.kind !== kind), active];
  active.ticksLeft = active.ticksInAll = Math.max(ticksLeft, spanOf(run, kind));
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
  if (run.powerUps.length === 0) return;
  for (const active of [...run.powerUps]) {
    const { kind } = active;
    active.ticksLeft--;
    if (active.ticksLeft === POWER_UP_WARNING_TICKS) events.push({ type: 'powerUpEnding', kind });
    if (active.ticksLeft <= 0) spendPowerUp(run, kind, events);
  }
}
