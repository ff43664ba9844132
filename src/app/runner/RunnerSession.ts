import { signal } from '@preact/signals';
import type { Gesture } from '../../platform/input/gestures';
import { actionsFor, type KeyPress } from '../../platform/input/keyBindings';
import { ticksIn } from '../../systems/core/time';
import { haulFor, keepHaul, type Haul } from '../../systems/progress/haul';
import { kitOf } from '../../systems/progress/purchases';
import { roadTo } from '../../systems/progress/roads';
import {
  bestRunOn,
  createRunnerRecords,
  keepGhost,
  noteRun,
  type RunnerRecords,
} from '../../systems/progress/runnerRecords';
import { PLAIN_KIT, type Kit } from '../../systems/runner/content/kit';
import type { RunEvent } from '../../systems/runner/events';
import type { Command } from '../../systems/runner/hero/body';
import type { Lane } from '../../systems/runner/lanes';
import { isOver } from '../../systems/runner/run';
import { writeChallenge } from '../../systems/runner/sharing/challenge';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { LESSON_SEED } from '../../systems/runner/track/itinerary';
import { segmentsOf, type SegmentRole } from '../../systems/runner/track/trackGenerator';
import { Channel } from '../Channel';
import { bindings } from '../controls/bindings';
import { writeQuery, type Route } from '../route';
import type { Session, SessionContext } from '../Session';
import { Attempt, type AttemptPlan } from './Attempt';
import { commandFor } from './controls';
import { readRequest } from './request';
import { RoadTrip } from './RoadTrip';
import { RunnerHudState } from './RunnerHudState';
import { randomSeed } from './seeds';

export type Phase =
  /** A shared link is shown before its run begins. */
  | { kind: 'invitation'; challenge: RunRecord }
  | { kind: 'brokenLink' }
  | { kind: 'running' }
  | { kind: 'paused' }
  | { kind: 'countdown'; count: number }
  /** The crash, or the welcome at a fort, plays out before the result covers it. */
  | { kind: 'ending' }
  | { kind: 'result'; isNewBest: boolean };

export interface RunnerSnapshot {
  status: 'running' | 'paused' | 'over';
  distance: number;
  /** The saved best distance. */
  best: number;
  lane: Lane;
  segments: { id: number; role: SegmentRole }[];
  seed: string;
  points: number;
  gems: number;
  height: number;
  isSliding: boolean;
  isStriking: boolean;
  ghostLane: Lane | null;
  runner: Kit['runner'];
}

/** The slower runner plays the same ticks less often, so tracks and ghosts hold. */
export const SLOW_TEMPO = 0.75;
const COUNT_FROM = 3;
const TICKS_A_COUNT = ticksIn(0.5);
const ENDING_TICKS = ticksIn(0.95);
const WELCOME_TICKS = ticksIn(2.6);
/** A page can be killed with no warning, so a run is saved as it goes. */
const SAVE_EVERY_TICKS = ticksIn(3);

/** Runs, one after another: their pauses and results, and what the save keeps of them. */
export class RunnerSession implements Session {
  readonly events = new Channel<RunEvent>();
  readonly phase = signal<Phase>({ kind: 'running' });
  readonly hud: RunnerHudState;
  /** On the title screen, and under `&autopilot`, a bot runs and nothing is recorded. */
  readonly isAutomatic: boolean;
  /** Set when the runs are on the road to a fort. */
  readonly trip?: RoadTrip;
  attempt: Attempt;

  /** The seed that was asked for, which a restart keeps to. */
  private chosenSeed?: string;
  private readonly challenge?: RunRecord;
  private commands: Command[] = [];
  private phaseTicks = 0;
  private gemsSaved = 0;

  constructor(
    private readonly context: SessionContext,
    route: Extract<Route, { mode: 'title' | 'runner' }>,
  ) {
    const { flags } = context;
    const request = readRequest(route);
    this.hud = new RunnerHudState(flags.debug);
    this.isAutomatic = flags.autopilot || route.mode === 'title';
    this.challenge = request.kind === 'challenge' ? request.challenge : undefined;
    this.chosenSeed = request.kind === 'seed' ? request.seed : this.challenge?.seed;

    if (request.kind === 'roadToFort')
      this.trip = new RoadTrip(request.road, request.difficulty, (trouble) =>
        context.report(trouble),
      );

    const wantsLessons =
      request.kind === 'lessons' || (request.kind === 'anyRoad' && this.isNewcomer);
    const plan = wantsLessons ? this.planFor(LESSON_SEED, true) : this.planFor(this.chosenSeed);
    this.attempt = this.begin(request.kind === 'lessons' ? { ...plan, kit: PLAIN_KIT } : plan);
    if (request.kind === 'brokenLink') this.enter(request);
    if (this.challenge && !flags.probe)
      this.enter({ kind: 'invitation', challenge: this.challenge });
  }

  get records(): RunnerRecords {
    return this.context.profile.save.peek().runner;
  }

  get tempo(): number {
    const isSlow = !this.isAutomatic && this.context.profile.settings.peek().slowRunner;
    return isSlow && this.phase.peek().kind === 'running' ? SLOW_TEMPO : 1;
  }

  /** What the player has bought and chosen, whether or not this run may use it. */
  get ownKit(): Kit {
    return this.isAutomatic ? PLAIN_KIT : kitOf(this.context.profile.save.peek().purchases);
  }

  /** The best haul that has reached this road's fort. */
  get waitingHaul(): Haul | undefined {
    return this.trip && haulFor(this.context.profile.save.peek(), this.trip.mission);
  }

  /** Nothing in the picture moves. */
  get isFrozen(): boolean {
    return !['running', 'ending', 'result'].includes(this.phase.peek().kind);
  }

  /** Whether `runAgain` comes back to this same road. */
  get keepsSeed(): boolean {
    return this.chosenSeed !== undefined;
  }

  /** The query of a link to this run. */
  get challengeQuery(): string {
    const { record } = this.attempt;
    // The seed comes last, so that a link cut anywhere in it fails the challenge's checksum.
    return writeQuery({ mode: 'runner', challenge: writeChallenge(record), seed: record.seed });
  }

  tick(): void {
    const { kind } = this.phase.peek();
    this.phaseTicks++;
    if (kind === 'countdown') this.countDown();
    if (this.isFrozen) return;

    if (this.tempo < 1) this.attempt.slowed = true;
    const events = this.attempt.step(this.commands);
    this.commands = [];
    this.hud.update(this.attempt, events);
    this.events.publish(events);
    if (events.some(({ type }) => type === 'handOver') && this.isLeavingLessons) this.save();

    const { run, bests } = this.attempt;
    if (kind === 'running' && isOver(run)) {
      this.save();
      this.enter({ kind: 'ending' });
    } else if (kind === 'running' && this.phaseTicks % SAVE_EVERY_TICKS === 0) {
      this.save();
    } else if (
      kind === 'ending' &&
      this.phaseTicks >= (run.ending ? ENDING_TICKS : WELCOME_TICKS)
    ) {
      const isNewBest = this.setsRecords && this.attempt.record.points > bests.points;
      this.enter({ kind: 'result', isNewBest });
    }
  }

  onGesture(gesture: Gesture): void {
    const command = commandFor(gesture);
    if (command) this.give(command);
  }

  onKey({ code, repeat }: KeyPress): boolean {
    const [action] = actionsFor(bindings.peek().runner, code);
    if (!action) return false;
    if (repeat) return true;
    if (action !== 'pause') this.give(action);
    else if (this.phase.peek().kind === 'paused') this.resume();
    else this.suspend();
    return true;
  }

  suspend(): void {
    const { kind } = this.phase.peek();
    if (kind !== 'running' && kind !== 'countdown') return;
    this.save();
    this.enter({ kind: 'paused' });
  }

  resume(): void {
    const isUnderWay = this.attempt.run.tick > 0 && !this.context.flags.probe;
    this.enter(isUnderWay ? { kind: 'countdown', count: COUNT_FROM } : { kind: 'running' });
  }

  runAgain(): void {
    this.attempt = this.begin(this.planFor(this.chosenSeed));
  }

  /** Stays on the road just run, to race the ghost of that run. */
  runSameRoad(): void {
    this.chosenSeed = this.attempt.run.seed;
    this.save();
    this.runAgain();
  }

  runNewRoad(): void {
    this.chosenSeed = undefined;
    this.runAgain();
  }

  takeLessons(): void {
    this.attempt = this.begin(this.planFor(LESSON_SEED, true));
  }

  snapshot(): RunnerSnapshot {
    const { run, ghost } = this.attempt;
    const { body, score } = run;
    const halted = this.isFrozen ? 'paused' : 'running';
    return {
      status: isOver(run) ? 'over' : halted,
      distance: run.distance,
      best: this.records.bestDistance,
      lane: body.lane,
      segments: segmentsOf(run.track).map(({ segment, role }) => ({ id: segment.id, role })),
      seed: run.seed,
      points: Math.floor(score.points),
      gems: score.gems,
      height: body.height,
      isSliding: body.slide > 0,
      isStriking: body.strike > 0,
      ghostLane: ghost?.run.body.lane ?? null,
      runner: run.kit.runner,
    };
  }

  private get isNewcomer(): boolean {
    return !this.isAutomatic && !this.records.taught && !this.context.flags.probe;
  }

  private get setsRecords(): boolean {
    return !this.isAutomatic && !this.trip;
  }

  private get isLeavingLessons(): boolean {
    return this.attempt.plan.driver === 'pupil' && this.attempt.run.track.current.id === 1;
  }

  private planFor(seed = randomSeed(), hasLessons = !!this.trip && this.isNewcomer): AttemptPlan {
    const human = hasLessons ? 'pupil' : 'player';
    const driver = this.isAutomatic ? 'autopilot' : human;
    // A road that others can run too is run on equal terms.
    const kit = this.keepsSeed ? PLAIN_KIT : this.ownKit;
    if (this.trip) return { ...roadTo(this.trip.mission, hasLessons), driver, kit };
    return { seed, driver, kit, rival: hasLessons ? undefined : this.rivalOn(seed) };
  }

  /** A friend's run is the one to race until the player has bettered it. */
  private rivalOn(seed: string): RunRecord | undefined {
    const own = this.isAutomatic ? undefined : bestRunOn(this.records, seed);
    const friend = this.challenge?.seed === seed ? this.challenge : undefined;
    return friend && friend.points >= (own?.points ?? 0) ? friend : own;
  }

  private begin(plan: AttemptPlan): Attempt {
    const { bestPoints, bestDistance } = this.setsRecords ? this.records : createRunnerRecords();
    const attempt = new Attempt(plan, { points: bestPoints, distance: bestDistance });
    this.gemsSaved = 0;
    this.hud.reset(attempt);
    this.enter({ kind: 'running' });
    return attempt;
  }

  private enter(phase: Phase): void {
    this.phase.value = phase;
    this.phaseTicks = 0;
    this.commands = [];
  }

  give(command: Command): void {
    if (this.phase.peek().kind === 'running') this.commands.push(command);
  }

  private countDown(): void {
    const count = COUNT_FROM - this.phaseTicks / TICKS_A_COUNT;
    if (count === 0) this.enter({ kind: 'running' });
    else if (Number.isInteger(count)) this.phase.value = { kind: 'countdown', count };
  }

  private save(): void {
    const { plan, run, record } = this.attempt;
    if (this.isAutomatic || run.tick === 0) return;
    this.context.profile.update((save) => {
      const { runner } = save;
      noteRun(runner, run, this.gemsSaved, record.slowed);
      // Ghosts of roads that nobody will ask for again would crowd out the daily run's.
      if (run.seed === this.chosenSeed) keepGhost(runner, record);
      runner.taught ||= plan.driver === 'pupil' && run.track.current.id > 0;
      if (this.trip && run.arrivedAt !== null)
        keepHaul(save, { mission: this.trip.mission, ...run.cargo });
    });
    this.gemsSaved = run.score.gems;
  }
}
