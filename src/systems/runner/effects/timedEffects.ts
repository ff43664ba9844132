import { addEffect, findEffect, removeEffect } from '../../effects/held';
import { isPowerUp, POWER_UP_WARNING_TICKS } from '../content/powerUps';
import type { RunEvent } from '../events';
import type { Run } from '../run';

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
