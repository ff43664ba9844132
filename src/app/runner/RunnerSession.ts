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
import { Ladder, ladderToSend } from './Ladder';
import { verdictOn, type Outcome } from './outcome';
import { readRequest, routeFor, todaysRun, type Rivals, type RunRequest } from './request';
import type { RoadLeg } from './RoadLeg';
import { RoadToFort } from './RoadToFort';
import { RunnerHudState, type Banner } from './RunnerHudState';
import { RunPlanner } from './RunPlanner';
import { saveAttempt, savePractice } from './saveAttempt';
import { otherDayOf } from './seeds';
import { runnerSnapshot, type RunnerSnapshot } from './snapshot';

export type Phase =
  /** A shared link is shown before its run begins. */
  | { kind: 'invitation' }
  | { kind: 'brokenLink'; isTooLong: boolean }
  /** An expedition's road waits for the choice to run it, or to take the caravan. */
  | { kind: 'trailhead' }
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
const FATEFUL: readonly RunEvent['type'][] = ['stumble', 'shielded', 'forked', 'prize'];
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
  /** Set while the runs are against a link's. */
  ladder?: Ladder;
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
    route: Route,
    /** Set when the run is one of an expedition's roads. */
    readonly leg?: RoadLeg,
  ) {
    const { flags } = context;
    const request = readRequest(route, (trouble) => context.report(trouble));
    this.hud = new RunnerHudState(flags.debug);
    this.isAutomatic = flags.autopilot || route.mode === 'title';
    if (request.kind === 'roadToFort')
      this.trip = new RoadToFort(request.road, request.difficulty, (trouble) =>
        context.report(trouble),
      );
    this.planner = new RunPlanner(context, request, this.isAutomatic, this.trip, leg);

    this.runner = signal(this.ownKit.runner);
    this.mainAttempt = this.createAttempt();
    if (request.kind === 'challenge') this.checkRivals(request.rivals);
    this.resetHud();
    if (request.kind === 'brokenLink') this.enter(request);
    else if (flags.probe) this.setOff();
    else if (request.kind === 'challenge') this.enter({ kind: 'invitation' });
    else if (leg && !this.isAutomatic)
      this.enter({ kind: this.isAtStake ? 'paused' : 'trailhead' });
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

  /** The run to beat: the best that a link has brought, or the player's own ghost. */
  get rival(): RunRecord | undefined {
    return this.ladder?.leader ?? this.mainAttempt.plan.rivals?.[0];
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

  /** The query of a link to this run, and to the best of those that it was run against. */
  challengeQuery(name?: string): string {
    const own = { ...this.mainAttempt.record, name };
    return writeQuery(
      routeFor({ kind: 'challenge', rivals: ladderToSend(own, this.ladder?.rungs.peek() ?? []) }),
    );
  }

  tick(): void {
    const { kind } = this.phase.peek();
    this.phaseTicks++;
    if (kind === 'countdown') this.countDown();
    if (this.isFrozen) return;

    if (this.isSlowRunner && kind === 'running') this.attempt.slowed = true;
    const events = this.attempt.step(this.commands);
    this.commands = [];
    for (const event of this.practice ? [] : events) this.leg?.follow(event, this.attempt.run);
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
    } else if (kind === 'running' && this.isSaveDue(events)) {
      this.save();
    } else if (
      kind === 'ending' &&
      this.phaseTicks >= (run.ending ? ENDING_TICKS : WELCOME_TICKS)
    ) {
      if (this.leg && this.isAutomatic) this.leg.goOn();
      else this.enter({ kind: 'result', ...this.outcome });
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
      this.resetHud();
      this.enter({ kind: 'paused' });
    } else {
      this.resetHud({ kind: 'taught' });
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
    return !this.isAutomatic && !this.trip && !this.leg;
  }

  private get outcome(): Outcome {
    const { record, bests } = this.mainAttempt;
    return {
      isNewBest: this.setsRecords && record.points > bests.points,
      verdict: this.rival && verdictOn(record, this.rival),
    };
  }

  private createAttempt(): Attempt {
    const { bestPoints: points, bestDistance: distance } = this.records;
    return new Attempt(this.planner.nextRun(), this.setsRecords ? { points, distance } : NO_BESTS);
  }

  /** Every later run begins here, so the address always reloads to what is being played. */
  private begin(request: RunRequest): void {
    if (!this.leg) this.context.showRoute(routeFor(request));
    if (request.kind !== 'challenge') this.ladder = undefined;
    this.planner.request = request;
    this.practice = undefined;
    this.mainAttempt = this.createAttempt();
    this.resetHud();
    this.setOff();
    this.runner.value = this.ownKit.runner;
  }

  private checkRivals(rivals: Rivals): void {
    this.ladder = new Ladder(rivals);
    void this.ladder.checked.then(() => {
      if (this.ladder && !this.practice) this.resetHud();
    });
  }

  private resetHud(banner?: Banner): void {
    this.hud.reset(this.mainAttempt, this.rival, banner);
  }

  /** In an expedition a reload must not undo a stumble, or a choice of way. */
  private isSaveDue(events: readonly RunEvent[]): boolean {
    if (this.leg && events.some(({ type }) => FATEFUL.includes(type))) return true;
    return (this.attempt.run.tick + SAVE_LEAD_TICKS) % SAVE_EVERY_TICKS === 0;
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
    if (attempt.run.tick > 0 && !this.practice) this.leg?.save(attempt);
    if (this.isAutomatic || attempt.run.tick === 0) return;
    if (this.practice) savePractice(profile, attempt, false);
    else saveAttempt(profile, attempt, { keepsGhost: this.keepsSeed, mission: trip?.mission });
  }
}
