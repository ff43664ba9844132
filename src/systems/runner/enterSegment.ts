import { addEffect, findEffect, removeEffect } from '../effects/held';
import { TWIST_KINDS } from './content/twists';
import type { RunEvent } from './events';
import type { Run } from './run';

/** After a hand-over: takes up the new segment's twists, drops the old, and begins any chase. */
export function enterSegment(run: Run, events: RunEvent[]): void {
  const { twists, chase } = run.track.current;
  for (const twist of TWIST_KINDS) {
    const isHeld = findEffect(run, twist) !== undefined;
    if (isHeld && !twists.includes(twist)) removeEffect(run, twist);
    if (isHeld || !twists.includes(twist)) continue;
    addEffect(run, { id: twist, stacks: 1 });
    events.push({ type: 'twist', twist });
  }
  if (!chase) return;
  run.journey.push({ kind: 'chase', boss: chase.boss, isWon: false });
  events.push({ type: 'chase', boss: chase.boss });
}
