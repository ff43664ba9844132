import { ticksIn } from '../../src/systems/core/time';
import type { RunEnding } from '../../src/systems/runner/ending';
import { createAutopilot, steer } from '../../src/systems/runner/fairness/autopilot';
import { createRun } from '../../src/systems/runner/run';
import { stepRun } from '../../src/systems/runner/stepRun';

export const RUNNER_BOTS = ['autopilot', 'idle'] as const;

export type RunnerBot = (typeof RUNNER_BOTS)[number];

export interface RunReport {
  seed: string;
  ending: RunEnding | null;
  /** Counts a hit that a shield took, so that no power-up can hide a mistake. */
  stumbles: number;
  unsolved: number;
  distance: number;
  points: number;
}

export function playRun(seed: string, minutes: number, bot: RunnerBot): RunReport {
  const run = createRun(seed);
  const pilot = createAutopilot(seed);
  let stumbles = 0;
  while (!run.ending && run.tick < ticksIn(minutes * 60)) {
    const events = stepRun(run, bot === 'autopilot' ? steer(pilot, run) : []);
    stumbles += events.filter(({ type }) => type === 'stumble' || type === 'shielded').length;
  }
  const { ending, distance, score } = run;
  return { seed, ending, stumbles, unsolved: pilot.unsolved, distance, points: score.points };
}
