import {
  createStream,
  hashText,
  nextFraction,
  nextInteger,
  type RandomStream,
} from '../../core/random';
import { ticksIn } from '../../core/time';
import { powerUpStats, runStats } from '../effects/stats';
import { BUFFER_TICKS, type RunInput } from '../hero/body';
import { laneAt } from '../lanes';
import { activePowerUps } from '../powerUps';
import type { Run } from '../run';
import { partingOf, waysOf } from '../track/fork';
import type { Segment, Way } from '../track/segment';
import { chooseLine, type Taste } from './line';
import { momentsBetween } from './moments';
import { INPUT_ERROR_TICKS, INPUT_GAP_TICKS, planInputs, type PlannedInput } from './planner';

/**
 * Plays like the weakest player that fairness covers: inputs far apart, each a little early or
 * late.
 */
export interface RunAutopilot {
  readonly style: PilotStyle;
  /** The share of its inputs that come late or not at all. */
  readonly slips: number;
  /** On an expedition's road: for each fork, whether it takes the bold way. */
  boldWays?: readonly boolean[];
  errors: RandomStream;
  plannedSegment: number;
  /** At a fork, the way that its plan is for. */
  plannedWay?: Way;
  /** Inputs to come, at the ticks of the run on which they will really land. */
  inputs: PlannedInput[];
  /** No input is planned for a tick before this. */
  freeTick: number;
  /** The tick on which it will notice a slip, and plan again. */
  rethinkTick: number;
  /** Segments through which it found no way. A fair track has none. */
  unsolved: number;
}

/** `autopilot` follows the gems, and takes either way at a fork. */
export type PilotStyle = 'autopilot' | 'cautious' | 'bold';

const TASTES: Readonly<Partial<Record<PilotStyle, Taste>>> = {
  cautious: {
    sidestep: 1,
    move: 3,
    peril: 8,
    zombie: 3,
    bomb: 3,
    gem: -0.1,
    cache: 0,
    powerUp: -2.5,
  },
  bold: {
    sidestep: 0.4,
    move: 0.1,
    peril: 0,
    zombie: -5,
    bomb: -20,
    gem: -0.5,
    cache: -6,
    powerUp: -4,
  },
};

/**
 * It gives no input for this long before a dash or a flight ends, so that the hero is at rest by
 * then.
 */
const SETTLING_TICKS = 45;
const GEM_LOOKAHEAD = 3;
/** Half of all slips are lost. The rest come so many ticks late. */
const LATE_TICKS = { least: ticksIn(0.07), most: ticksIn(0.2) };
/** After a slip it makes a new plan in this time, and as often again until it has one. */
const REACTION_TICKS = ticksIn(0.2);

export function createAutopilot(
  seed: string,
  style: PilotStyle = 'autopilot',
  slips = 0,
): RunAutopilot {
  return {
    style,
    slips,
    errors: createStream(seed, 'autopilot'),
    plannedSegment: -1,
    inputs: [],
    freeTick: 0,
    rethinkTick: Infinity,
    unsolved: 0,
  };
}

function schedule(pilot: RunAutopilot, tick: number, command: RunInput): void {
  const error = nextInteger(pilot.errors, -INPUT_ERROR_TICKS, INPUT_ERROR_TICKS);
  pilot.inputs.push({ tick: tick + error, command });
}

/** Spoils the first input that slips. Those after it are dropped, as it will plan again by then. */
function slip(pilot: RunAutopilot): void {
  const { errors, inputs, slips } = pilot;
  const index = inputs.findIndex(() => nextFraction(errors) < slips);
  const [spoilt] = index < 0 ? [] : inputs.splice(index);
  if (!spoilt) return;
  pilot.rethinkTick = spoilt.tick + REACTION_TICKS + 1;
  if (nextFraction(errors) < 0.5) return;
  const delay = nextInteger(errors, LATE_TICKS.least, LATE_TICKS.most);
  inputs.push({ ...spoilt, tick: spoilt.tick + delay });
}

function wayWanted({ style, boldWays }: RunAutopilot, { track, seed, distance }: Run): Segment {
  const { current } = track;
  if (distance >= partingOf(current)) return current;
  const isBold =
    boldWays?.[current.id - 1] ??
    (style === 'autopilot' ? hashText(`${current.id}:${seed}`) % 2 === 0 : style === 'bold');
  return waysOf(current).find(({ way }) => way?.isBold === isBold) ?? current;
}

/** The plan counts on no power-up, so finding one shows that the segment needs none. */
function planSegment(pilot: RunAutopilot, run: Run): void {
  const { body, distance } = run;
  const segment = wayWanted(pilot, run);
  const taste = TASTES[pilot.style];
  const line = taste && chooseLine(segment, taste, distance, body);
  const moments = momentsBetween(segment, distance, segment.end.distance, line);
  const safePlan = planInputs(body, moments);
  if (!safePlan && pilot.plannedSegment !== segment.id) pilot.unsolved++;
  // In a tight spot it takes a plan that leaves no room for error, and hopes.
  const plan = safePlan ?? planInputs(body, moments, [INPUT_ERROR_TICKS]);
  pilot.plannedSegment = segment.id;
  pilot.plannedWay = segment.way;
  pilot.inputs = [];
  pilot.rethinkTick = plan ? Infinity : run.tick + REACTION_TICKS;
  for (const { tick, command } of plan ?? []) schedule(pilot, run.tick + tick, command);
  if (!safePlan && pilot.inputs[0]) pilot.rethinkTick = pilot.inputs[0].tick + REACTION_TICKS;
  if (pilot.slips > 0) slip(pilot);
}

function needsPlan(pilot: RunAutopilot, { track: { current }, distance, tick }: Run): boolean {
  if (pilot.plannedSegment !== current.id || tick >= pilot.rethinkTick) return true;
  return pilot.plannedWay?.side !== current.way?.side && distance >= partingOf(current);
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
  if (needsPlan(pilot, run)) planSegment(pilot, run);
  const ride =
    runStats(run).smashes &&
    activePowerUps(run).find(({ kind }) => powerUpStats(run, kind).seconds === 0);
  if (ride) chaseGems(pilot, run, ride.ticksLeft);

  const [input] = pilot.inputs;
  if (!input || input.tick > run.tick) return [];
  // Its plan counts on an early jump waiting for the landing, so it must not become a second jump.
  if (input.command === 'jump' && run.body.grace === 0 && runStats(run).jumpsTwice) {
    if (run.tick >= input.tick + BUFFER_TICKS) pilot.inputs.shift();
    return [];
  }
  pilot.inputs.shift();
  pilot.freeTick = run.tick + INPUT_GAP_TICKS;
  return [input.command];
}
