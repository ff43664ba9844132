import type { RunEvent } from '../../systems/runner/events';
import type { Run } from '../../systems/runner/run';
import type { Attempt, AttemptPlan } from './Attempt';

/** What makes a run one of an expedition's roads. The expedition's own code is fetched apart from the runner's. */
export interface RoadLeg {
  plan(isPupil: boolean): Omit<AttemptPlan, 'driver'>;
  /** Hears every event of the run, those that a reload replays included. */
  follow(event: RunEvent, run: Run): void;
  /** Stores the run as far as it has gone, or its arrival. */
  save(attempt: Attempt): void;
  /** To the island, once the gate has been reached. */
  goOn(): void;
}
