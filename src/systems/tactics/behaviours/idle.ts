import type { Excuse, Job } from '../units';
import { defineBehaviour, URGENCY } from './behaviour';

interface Memory {
  readonly excuse: Excuse | null;
}

/** Every friend's default behaviour: it stands, says why, and is open to any job. */
export const idle = defineBehaviour<'standing', Memory>({
  roles: ['hero', 'worker'],
  urgency: URGENCY.none,
  machine: {
    start: 'standing',
    states: {
      standing: { action: (unit, { excuse }) => unit.show(excuse ?? 'waiting'), transitions: [] },
    },
  },
});

export function idleJob(excuse: Excuse | null): Job {
  const memory: Memory = { excuse };
  return { behaviour: 'idle', run: { state: 'standing', memory }, ordered: false, claim: null };
}
