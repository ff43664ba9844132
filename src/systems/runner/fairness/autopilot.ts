import { createStream, nextInteger, type RandomStream } from '../../core/random';
import { powerUpStats, runStats } from '../effects/stats';
import type { RunInput } from '../hero/body';
import { laneAt } from '../lanes';
import { activePowerUps } from '../powerUps';
import type { Run } from '../run';
import { momentsBetween } from './moments';
import { INPUT_ERROR_TICKS, INPUT_GAP_TICKS, planInputs, type PlannedInput } from './planner';

/**
 * Plays like the weakest player that fairness covers: inputs far apart, each a little early or
 * late.
 */
export interface RunAutopilot {
  errors: RandomStream;
  plannedSegment: number;
  /** Inputs to come, at the ticks of the run on which they will really land. */
  inputs: PlannedInput[];
  /** No input is planned for a tick before this. */
  freeTick: number;
  /** Segments through which it found no way. A fair track has none. */
  unsolved: number;
}

/**
 * It gives no input for this long before a dash or a flight ends, so that the hero is at rest by
 * then.
 */
const SETTLING_TICKS = 45;
const GEM_LOOKAHEAD = 3;

export function createAutopilot(seed: string): RunAutopilot {
  const errors = createStream(seed, 'autopilot');
  return { errors, plannedSegment: -1, inputs: [], freeTick: 0, unsolved: 0 };
}

function schedule(pilot: RunAutopilot, tick: number, command: RunInput): void {
  const error = nextInteger(pilot.errors, -INPUT_ERROR_TICKS, INPUT_ERROR_TICKS);
  pilot.inputs.push({ tick: tick + error, command });
}

/** The plan counts on no power-up, so finding one shows that the segment needs none. */
function planSegment(pilot: RunAutopilot, run: Run): void {
  const segment = run.track.current;
  const plan = planInputs(run.body, momentsBetween(segment, run.distance, segment.end.distance));
  pilot.plannedSegment = segment.id;
  pilot.inputs = [];
  if (!plan) pilot.unsolved++;
  for (const { tick, command } of plan ?? []) schedule(pilot, run.tick + tick, command);
}

/** With wings or a dash nothing can hurt, so it drops its plan and follows the gems. */
function chaseGems(pilot: RunAutopilot, run: Run, ticksLeft: number): void {
  if (run.tick < pilot.freeTick) return;
  pilot.inputs = [];
  const kind = runStats(run).flies ? 'skyGem' : 'gem';
  const gem = run.track.current.pickups.find(
    (pickup) => pickup.kind === kind && pickup.distance > run.distance + GEM_LOOKAHEAD,
  );
  const step = gem ? laneAt(gem.x) - run.body.lane : 0;
  if (step === 0 || ticksLeft < SETTLING_TICKS) return;
  schedule(pilot, run.tick + INPUT_ERROR_TICKS, step < 0 ? 'left' : 'right');
  pilot.freeTick = run.tick + INPUT_GAP_TICKS;
}

/** The commands to give for the run's next tick. */
export function steer(pilot: RunAutopilot, run: Run): RunInput[] {
  if (pilot.plannedSegment !== run.track.current.id) planSegment(pilot, run);
  const ride =
    runStats(run).smashes &&
    activePowerUps(run).find(({ kind }) => powerUpStats(run, kind).seconds === 0);
  if (ride) chaseGems(pilot, run, ride.ticksLeft);

  const [input] = pilot.inputs;
  if (input?.tick !== run.tick) return [];
  pilot.inputs.shift();
  pilot.freeTick = run.tick + INPUT_GAP_TICKS;
  return [input.command];
}
