import type { IdleReason, Job } from '../units';
import { defineBehaviour, URGENCY } from './behaviour';

interface Memory {
  readonly idleReason: IdleReason | null;
}

/** Every friend's default behaviour: it stands, says why, and is open to any job. */
export const idle = defineBehaviour<'standing', Memory>({
  roles: ['hero', 'worker'],
  urgency: URGENCY.none,
  machine: {
    start: 'standing',
    states: {
      standing: {
        action: (unit, { idleReason }) => unit.show(idleReason ?? 'waiting'),
        transitions: [],
      },
    },
  },
});

export function idleJob(idleReason: IdleReason | null): Job {
  const memory: Memory = { idleReason };
  return { behaviour: 'idle', run: { state: 'standing', memory }, ordered: false, claim: null };
}
