import { signal, type Signal } from '@preact/signals';
import type { Gesture } from '../../platform/input/gestures';
import { actionsFor, type KeyPress } from '../../platform/input/keyBindings';
import { ticksIn } from '../../systems/core/time';
import { haulFor, keepHaul, type Haul } from '../../systems/progress/haul';
import {
  createRunnerRecords,
  keepGhost,
  noteRun,
  type RunnerRecords,
} from '../../systems/progress/runnerRecords';
import type { Kit, Runner } from '../../systems/runner/content/kit';
import type { RunEvent } from '../../systems/runner/events';
import type { Command } from '../../systems/runner/hero/body';
import { isOver } from '../../systems/runner/run';
import { writeChallenge, type RunRecord } from '../../systems/runner/sharing/challenge';
import { Channel } from '../Channel';
import { bindings } from '../controls/bindings';
import { writeQuery, type Route } from '../route';
import type { Session, SessionContext } from '../Session';
import { Attempt, type AttemptPlan } from './Attempt';
import { commandFor } from './controls';
import { readRequest } from './request';
import { RoadTrip } from './RoadTrip';
import { RunnerHudState } from './RunnerHudState';
import { RunPlanner } from './RunPlanner';
import { snapshotOf, type RunnerSnapshot } from './snapshot';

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
  /** The player's choice as the latest run began. The shop on a result can change it. */
  readonly runner: Signal<Runner>;
  attempt: Attempt;

  private readonly planner: RunPlanner;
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
    if (request.kind === 'roadToFort')
      this.trip = new RoadTrip(request.road, request.difficulty, (trouble) =>
        context.report(trouble),
      );
    this.planner = new RunPlanner(context, request, this.isAutomatic, this.trip);

    this.runner = signal(this.ownKit.runner);
    this.attempt = this.begin(this.planner.firstRun());
    if (request.kind === 'brokenLink') this.enter(request);
    if (request.kind === 'challenge' && !flags.probe)
      this.enter({ kind: 'invitation', challenge: request.challenge });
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
    return this.planner.ownKit;
  }

  /** The best haul that has reached this road's fort. */
  get waitingHaul(): Haul | undefined {
    return this.trip && haulFor(this.context.profile.save.peek(), this.trip.mission);
  }

  /** Nothing in the picture moves. */
  get isFrozen(): boolean {
    const { kind } = this.phase.peek();
    return kind !== 'running' && kind !== 'ending' && kind !== 'result';
  }

  /** Whether `runAgain` comes back to this same road. */
  get keepsSeed(): boolean {
    return this.planner.chosenSeed !== undefined;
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

  give(command: Command): void {
    if (this.phase.peek().kind === 'running') this.commands.push(command);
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
    this.attempt = this.begin(this.planner.nextRun());
    this.runner.value = this.ownKit.runner;
  }

  /** Stays on the road just run, to race the ghost of that run. */
  runSameRoad(): void {
    this.planner.chosenSeed = this.attempt.run.seed;
    this.save();
    this.runAgain();
  }

  runNewRoad(): void {
    this.planner.chosenSeed = undefined;
    this.runAgain();
  }

  takeLessons(): void {
    this.attempt = this.begin(this.planner.lessons());
  }

  snapshot(): RunnerSnapshot {
    return snapshotOf(this.attempt, this.isFrozen, this.records.bestDistance);
  }

  private get setsRecords(): boolean {
    return !this.isAutomatic && !this.trip;
  }

  private get isLeavingLessons(): boolean {
    return this.attempt.plan.driver === 'pupil' && this.attempt.run.track.current.id === 1;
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
      if (run.seed === this.planner.chosenSeed) keepGhost(runner, record);
      runner.taught ||= plan.driver === 'pupil' && run.track.current.id > 0;
      if (this.trip && run.arrivedAt !== null)
        keepHaul(save, { mission: this.trip.mission, ...run.cargo });
    });
    this.gemsSaved = run.score.gems;
  }
}
