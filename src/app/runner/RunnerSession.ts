import { signal, type Signal } from '@preact/signals';
import type { Gesture } from '../../platform/input/gestures';
import { actionsFor, type KeyPress } from '../../platform/input/keyBindings';
import type { HeroKind } from '../../systems/catalog/heroes';
import { ticksIn } from '../../systems/core/time';
import { haulFor, type Haul } from '../../systems/progress/haul';
import type { RunnerRecords } from '../../systems/progress/runnerRecords';
import { hasLessonsLeft } from '../../systems/runner/coach';
import type { Kit } from '../../systems/runner/content/kit';
import type { RunEvent } from '../../systems/runner/events';
import type { RunInput } from '../../systems/runner/hero/body';
import { isRunOver } from '../../systems/runner/run';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { Channel } from '../Channel';
import { bindings } from '../controls/bindings';
import { writeQuery, type Route } from '../route';
import type { Session, SessionContext } from '../Session';
import { Attempt } from './Attempt';
import { commandFor } from './controls';
import { HINT_TEMPO } from './hints';
import { verdictOn, type Outcome } from './outcome';
import { readRequest, routeFor, todaysRun, type RunRequest } from './request';
import { RoadToFort } from './RoadToFort';
import { RunnerHudState } from './RunnerHudState';
import { RunPlanner } from './RunPlanner';
import { saveAttempt, savePractice } from './saveAttempt';
import { otherDayOf } from './seeds';
import { runnerSnapshot, type RunnerSnapshot } from './snapshot';

export type Phase =
  /** A shared link is shown before its run begins. */
  | { kind: 'invitation'; challenge: RunRecord }
  | { kind: 'brokenLink' }
  /** The daily run that was asked for is not today's. */
  | { kind: 'otherDay'; day: string }
  | { kind: 'running' }
  | { kind: 'paused' }
  | { kind: 'countdown'; count: number }
  /** The crash, or the welcome at a fort, plays out before the result covers it. */
  | { kind: 'ending' }
  | ({ kind: 'result' } & Outcome);

/** The "slower runner" setting only slows the clock, so tracks and ghosts are unchanged. */
export const SLOW_TEMPO = 0.75;
const COUNT_FROM = 3;
const TICKS_A_COUNT = ticksIn(0.5);
const ENDING_TICKS = ticksIn(0.95);
const WELCOME_TICKS = ticksIn(2.6);
/** A page can be killed with no warning, so a run is saved as it goes. */
const SAVE_EVERY_TICKS = ticksIn(3);
/** Saves come this much early, so that they never share a frame with the HUD's regular update. */
const SAVE_LEAD_TICKS = 3;
const NO_BESTS = { points: 0, distance: 0 };

/** Runs, one after another: their pauses and results, and what the save keeps of them. */
export class RunnerSession implements Session {
  readonly events = new Channel<RunEvent>();
  readonly phase = signal<Phase>({ kind: 'running' });
  readonly hud: RunnerHudState;
  /** On the title screen, and under `&autopilot`, a bot runs and nothing is recorded. */
  readonly isAutomatic: boolean;
  /** Set when the runs are on the road to a fort. */
  readonly trip?: RoadToFort;
  /** The player's choice as the latest run began. The shop on a result can change it. */
  readonly runner: Signal<HeroKind>;
  /** The run that counts. It stands still during practice. */
  mainAttempt: Attempt;

  private readonly planner: RunPlanner;
  /** The lessons alone, taken before a run or in the middle of one. */
  private practice?: Attempt;
  /** The date of an out-of-date daily run that the player has already been warned about. */
  private dayTold?: string;
  private commands: RunInput[] = [];
  private phaseTicks = 0;

  constructor(
    private readonly context: SessionContext,
    route: Extract<Route, { mode: 'title' | 'runner' }>,
  ) {
    const { flags } = context;
    const request = readRequest(route, (trouble) => context.report(trouble));
    this.hud = new RunnerHudState(flags.debug);
    this.isAutomatic = flags.autopilot || route.mode === 'title';
    if (request.kind === 'roadToFort')
      this.trip = new RoadToFort(request.road, request.difficulty, (trouble) =>
        context.report(trouble),
      );
    this.planner = new RunPlanner(context, request, this.isAutomatic, this.trip);

    this.runner = signal(this.ownKit.runner);
    this.mainAttempt = this.createAttempt();
    this.hud.reset(this.mainAttempt);
    if (request.kind === 'brokenLink') this.enter(request);
    else if (request.kind === 'challenge' && !flags.probe)
      this.enter({ kind: 'invitation', challenge: request.challenge });
    else this.setOff();
  }

  /** The run on the screen. */
  get attempt(): Attempt {
    return this.practice ?? this.mainAttempt;
  }

  get isPractising(): boolean {
    return this.practice !== undefined;
  }

  /** The lessons will come before the run. */
  get needsPractice(): boolean {
    return this.planner.needsPractice;
  }

  /** Leaving or restarting now would drop a run that the player has begun. */
  get isAtStake(): boolean {
    const { run } = this.mainAttempt;
    return !this.isAutomatic && run.tick > 0 && !isRunOver(run);
  }

  /** The rival is a friend, and not the player's own ghost. */
  get isChallenge(): boolean {
    return this.planner.challenge !== undefined;
  }

  get records(): RunnerRecords {
    return this.context.profile.save.peek().runner;
  }

  get tempo(): number {
    if (this.phase.peek().kind !== 'running') return 1;
    if (this.attempt.hint) return HINT_TEMPO;
    return this.isSlowRunner ? SLOW_TEMPO : 1;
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
    return writeQuery(routeFor({ kind: 'challenge', challenge: this.mainAttempt.record }));
  }

  tick(): void {
    const { kind } = this.phase.peek();
    this.phaseTicks++;
    if (kind === 'countdown') this.countDown();
    if (this.isFrozen) return;

    if (this.isSlowRunner && kind === 'running') this.attempt.slowed = true;
    const events = this.attempt.step(this.commands);
    this.commands = [];
    this.hud.update(this.attempt, events);
    this.events.publish(events);
    const { run, plan } = this.attempt;
    const isPastFirstSegment = events.some(
      (event) => event.type === 'handOver' && event.from === 0,
    );
    if (isPastFirstSegment && this.practice) this.endPractice();
    else if (isPastFirstSegment && plan.driver === 'pupil') this.save();
    else if (kind === 'running' && isRunOver(run)) {
      this.save();
      this.enter({ kind: 'ending' });
    } else if (kind === 'running' && (run.tick + SAVE_LEAD_TICKS) % SAVE_EVERY_TICKS === 0) {
      this.save();
    } else if (
      kind === 'ending' &&
      this.phaseTicks >= (run.ending ? ENDING_TICKS : WELCOME_TICKS)
    ) {
      this.enter({ kind: 'result', ...this.outcome });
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

  give(command: RunInput): void {
    if (this.phase.peek().kind === 'running') this.commands.push(command);
  }

  suspend(): void {
    const { kind } = this.phase.peek();
    if (kind !== 'running' && kind !== 'countdown') return;
    this.save();
    this.enter({ kind: 'paused' });
  }

  resume(): void {
    if (!this.practice && this.needsPractice) this.takeLessons();
    else if (this.attempt.run.tick > 0) this.countIn();
    else this.enter({ kind: 'running' });
  }

  runAgain(): void {
    const { request } = this.planner;
    const isTaught = request.kind === 'lessons' && !hasLessonsLeft(this.mainAttempt.run);
    this.begin(isTaught ? { kind: 'anyRoad' } : request);
  }

  /** Stays on the road just run, to race the ghost of that run. */
  runSameRoad(): void {
    const { seed, track } = this.mainAttempt.run;
    this.planner.request = { kind: 'seed', seed, version: track.version };
    this.save();
    this.runAgain();
  }

  runNewRoad(): void {
    this.begin({ kind: 'anyRoad' });
  }

  runToday(): void {
    this.begin(todaysRun());
  }

  /** Starts the lessons as practice. The main run stays where it is until they are over. */
  takeLessons(): void {
    this.practice = new Attempt(this.planner.practice(), NO_BESTS);
    this.hud.reset(this.practice);
    this.enter({ kind: 'running' });
  }

  /** Called when the lessons are finished or skipped. Either way the player counts as taught. */
  endPractice(): void {
    if (!this.practice) return;
    if (!this.isAutomatic) savePractice(this.context.profile, this.practice, true);
    this.practice = undefined;
    if (this.mainAttempt.run.tick > 0) {
      this.hud.reset(this.mainAttempt);
      this.enter({ kind: 'paused' });
    } else {
      this.hud.reset(this.mainAttempt, { kind: 'taught' });
      this.countIn();
    }
  }

  snapshot(): RunnerSnapshot {
    return runnerSnapshot(this.attempt, this.isFrozen, this.records.bestDistance);
  }

  private get isSlowRunner(): boolean {
    return !this.isAutomatic && this.context.profile.settings.peek().slowRunner;
  }

  private get setsRecords(): boolean {
    return !this.isAutomatic && !this.trip;
  }

  private get outcome(): Outcome {
    const { record, bests, plan } = this.mainAttempt;
    return {
      isNewBest: this.setsRecords && record.points > bests.points,
      verdict: plan.rival && verdictOn(record, plan.rival),
    };
  }

  private createAttempt(): Attempt {
    const { bestPoints: points, bestDistance: distance } = this.records;
    return new Attempt(this.planner.nextRun(), this.setsRecords ? { points, distance } : NO_BESTS);
  }

  /** Every later run begins here, so the address always reloads to what is being played. */
  private begin(request: RunRequest): void {
    this.context.showRoute(routeFor(request));
    this.planner.request = request;
    this.practice = undefined;
    this.mainAttempt = this.createAttempt();
    this.hud.reset(this.mainAttempt);
    this.setOff();
    this.runner.value = this.ownKit.runner;
  }

  private setOff(): void {
    const isAsked = !this.isAutomatic && !this.context.flags.probe && !this.isChallenge;
    const day = isAsked ? otherDayOf(this.mainAttempt.run.seed) : undefined;
    if (day && day !== this.dayTold) this.enter({ kind: 'otherDay', day });
    else this.resume();
    this.dayTold = day;
  }

  private countIn(): void {
    const { probe } = this.context.flags;
    this.enter(probe ? { kind: 'running' } : { kind: 'countdown', count: COUNT_FROM });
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
    const { attempt, trip } = this;
    const { profile } = this.context;
    if (this.isAutomatic || attempt.run.tick === 0) return;
    if (this.practice) savePractice(profile, attempt, false);
    else saveAttempt(profile, attempt, { keepsGhost: this.keepsSeed, mission: trip?.mission });
  }
}
