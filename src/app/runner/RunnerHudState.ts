import { batch, signal, type Signal } from '@preact/signals';
import type { Boss } from '../../systems/catalog/enemies';
import type { Region } from '../../systems/catalog/regions';
import type { Point } from '../../systems/core/point';
import { ticksIn } from '../../systems/core/time';
import { NO_CARGO, type CargoKind } from '../../systems/runner/content/cargo';
import { POWER_UP_WARNING_TICKS, type PowerUp } from '../../systems/runner/content/powerUps';
import { isSetPiece, type SetPiece } from '../../systems/runner/content/shapes';
import type { Twist } from '../../systems/runner/content/twists';
import type { RunEvent } from '../../systems/runner/events';
import type { RunInput } from '../../systems/runner/hero/body';
import { activePowerUps } from '../../systems/runner/powerUps';
import type { Run } from '../../systems/runner/run';
import { FLAIR_A_STEP, multiplierOf } from '../../systems/runner/score';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { shareOfRoad } from '../../systems/runner/track/finish';
import { FORK_BEATS, wayFrom, waysOf } from '../../systems/runner/track/fork';
import { beatAt, type Way } from '../../systems/runner/track/segment';
import { segmentsOf } from '../../systems/runner/track/trackGenerator';
import type { Attempt } from './Attempt';
import { approaching, type RoadHint } from './hints';
import { FIRST_REGION } from './looks/regions';

export type Banner =
  | { kind: 'region'; region: Region }
  | { kind: 'setPiece'; shape: SetPiece }
  | { kind: 'powerUp'; powerUp: PowerUp }
  | { kind: 'twist'; twist: Twist }
  | { kind: 'prize'; way: Way }
  | { kind: 'chase' | 'bossDown'; boss: Boss }
  | {
      kind:
        | 'stumble'
        | 'headStart'
        | 'finish'
        | 'setOff'
        | 'taught'
        | 'rivalBeaten'
        | 'newBest'
        | 'forfeit'
        | 'strikeThem';
    };

export interface PowerUpGauge {
  readonly kind: PowerUp;
  /** A signal of its own, so that the bar shrinks without the gauge being rendered again. */
  readonly percentLeft: Signal<number>;
  readonly isEnding: boolean;
}

export type CounterPlaces = Partial<Record<'gem' | CargoKind, Point>>;

const BANNER_TICKS = ticksIn(2);
/** A twist's banner has a sentence to read. */
const TWIST_BANNER_TICKS = ticksIn(4);
const SIGN_NEAR_BEAT = FORK_BEATS.parting - 2.8;
const OPENING_TICKS = ticksIn(3);
/**
 * The HUD updates only this often unless something notable happens, since each update costs a page
 * layout.
 */
const BEAT_TICKS = 6;
/** Events too frequent to update the HUD for. They show at its next regular update. */
const ROUTINE: readonly RunEvent['type'][] = ['gem', 'move', 'land'];

function isNews({ type }: RunEvent): boolean {
  return !ROUTINE.includes(type);
}

function bannerFor(event: RunEvent, { run, plan }: Attempt): Banner | undefined {
  if (event.type === 'region') return { kind: 'region', region: event.region };
  if (event.type === 'powerUp') return { kind: 'powerUp', powerUp: event.kind };
  if (event.type === 'twist') return { kind: 'twist', twist: event.twist };
  if (event.type === 'prize' && (event.way.isBold || event.way.prize.kind === 'forFort'))
    return { kind: 'prize', way: event.way };
  if (event.type === 'forfeit') return { kind: event.type };
  if (event.type === 'chase' || event.type === 'bossDown')
    return { kind: event.type, boss: event.boss };
  if (event.type === 'stumble' || event.type === 'headStart' || event.type === 'finish')
    return { kind: event.type };
  if (event.type !== 'handOver') return undefined;
  if (event.from === 0 && plan.driver === 'pupil') return { kind: 'taught' };
  const { shape } = run.track.current;
  return isSetPiece(shape) ? { kind: 'setPiece', shape } : undefined;
}

/** What the HUD shows, as signals. Values are rounded as displayed, so they change only visibly. */
export class RunnerHudState {
  readonly points = signal(0);
  readonly metres = signal(0);
  readonly gems = signal(0);
  readonly cargo = signal(NO_CARGO);
  /** How much of the road to a fort has been run. */
  readonly roadPercent = signal(0);
  readonly multiplier = signal(1);
  /** How far the multiplier is toward its next step. */
  readonly flairPercent = signal(0);
  readonly powerUps = signal<readonly PowerUpGauge[]>([]);
  /** The clear first seconds, when there is time to read. */
  readonly isOpening = signal(true);
  readonly isHordeClose = signal(false);
  readonly region = signal<Region>(FIRST_REGION);
  readonly lesson = signal<RunInput | null>(null);
  readonly banner = signal<Banner>();
  readonly hint = signal<RoadHint>();
  /** The ways of the fork that is coming, from the left, and the side that the hero's lane leads to. */
  readonly ways = signal<readonly Way[]>();
  readonly chosenSide = signal(0);
  /** The signpost is in full view, so a card that would hide it can go. */
  readonly isSignNear = signal(false);
  readonly twists = signal<readonly Twist[]>([]);
  readonly boss = signal<Boss>();
  readonly bossHits = signal(0);
  /** The score of the run being raced, until it is beaten. */
  readonly pointsToBeat = signal<number>();
  /** Each segment's role, shape and timer, under `&debug`. */
  readonly debugLines = signal('');
  /** Where pickups fly to, in CSS pixels. The HUD sets them. */
  readonly counters: CounterPlaces = {};

  private bannerEnds = 0;
  private bestPoints = 0;

  constructor(private readonly isDebugging: boolean) {}

  /**
   * For a new run, or one resumed after practice. A score that is already beaten is not announced
   * again.
   */
  reset(attempt: Attempt, rival?: RunRecord, banner?: Banner): void {
    const { run, plan, bests } = attempt;
    const points = Math.floor(run.score.points);
    this.bestPoints = points > bests.points ? 0 : bests.points;
    this.pointsToBeat.value = rival && points <= rival.points ? rival.points : undefined;
    this.banner.value =
      plan.road && run.tick === 0 ? { kind: plan.road.forks ? 'strikeThem' : 'setOff' } : banner;
    this.bannerEnds = run.tick + BANNER_TICKS;
    this.ways.value = undefined;
    this.cargo.value = { ...run.cargo };
    this.lesson.value = attempt.lesson;
    this.show(attempt, []);
  }

  update(attempt: Attempt, events: readonly RunEvent[]): void {
    // The run's ticks stand still while a lesson waits.
    this.lesson.value = attempt.lesson;
    if (this.ways.peek()) this.updateFork(attempt.run);
    if (attempt.run.tick % BEAT_TICKS === 0 || events.some(isNews) || this.isDebugging)
      this.show(attempt, events);
  }

  private show(attempt: Attempt, events: readonly RunEvent[]): void {
    const { score, distance, hordeClose, ending, track, cargo } = attempt.run;
    batch(() => {
      this.updateBanner(attempt, events);
      this.points.value = Math.floor(score.points);
      this.metres.value = Math.floor(distance);
      this.gems.value = score.gems;
      if (events.some(({ type }) => type === 'cargo')) this.cargo.value = { ...cargo };
      if (track.road) this.roadPercent.value = Math.floor(100 * shareOfRoad(track, distance));
      this.multiplier.value = multiplierOf(score);
      this.flairPercent.value = 5 * Math.round((20 * (score.flair % FLAIR_A_STEP)) / FLAIR_A_STEP);
      this.isOpening.value = attempt.run.tick < OPENING_TICKS;
      this.isHordeClose.value = hordeClose > 0 && !ending;
      this.region.value = attempt.run.track.current.region;
      this.hint.value = attempt.hint;
      this.updateFork(attempt.run);
      const { twists, chase } = track.current;
      if (String(twists) !== String(this.twists.peek())) this.twists.value = twists;
      this.boss.value = chase?.boss;
      this.bossHits.value = chase?.hits.length ?? 0;
      this.updateGauges(attempt);
      if (this.isDebugging) this.describeTrack(attempt);
    });
  }

  private updateBanner(attempt: Attempt, events: readonly RunEvent[]): void {
    const { tick, score, ending } = attempt.run;
    const points = Math.floor(score.points);
    const news = events.map((event) => bannerFor(event, attempt));
    if (points > (this.pointsToBeat.peek() ?? Infinity)) {
      this.pointsToBeat.value = undefined;
      news.push({ kind: 'rivalBeaten' });
    }
    if (this.bestPoints > 0 && points > this.bestPoints) {
      this.bestPoints = 0;
      news.push({ kind: 'newBest' });
    }
    // A twist is told only once, so nothing but a stumble cuts it short.
    const isTelling = this.banner.peek()?.kind === 'twist' && tick < this.bannerEnds;
    const latest = news.findLast((banner) => banner && (!isTelling || banner.kind === 'stumble'));
    if (latest)
      this.bannerEnds = tick + (latest.kind === 'twist' ? TWIST_BANNER_TICKS : BANNER_TICKS);
    if (latest ?? (ending || tick >= this.bannerEnds)) this.banner.value = latest;
  }

  private updateFork(run: Run): void {
    const { current } = run.track;
    const isComing = !run.ending && approaching(run) === 'fork';
    if (!isComing) this.ways.value = undefined;
    else
      this.ways.value ??= waysOf(current)
        .flatMap(({ way }) => way ?? [])
        .sort((a, b) => a.side - b.side);
    this.isSignNear.value = beatAt(current, run.distance) > SIGN_NEAR_BEAT;
    this.chosenSide.value = wayFrom(current, run.body.lane).way?.side ?? 0;
  }

  private updateGauges({ run }: Attempt): void {
    const shown = this.powerUps.peek();
    const gauges = activePowerUps(run).map(({ kind, ticksLeft, ticksInAll }) => {
      const isEnding = ticksLeft <= POWER_UP_WARNING_TICKS;
      const known = shown.find((gauge) => gauge.kind === kind);
      const percentLeft = known?.percentLeft ?? signal(0);
      percentLeft.value =
        ticksLeft === ticksInAll ? 100 : Math.ceil((100 * ticksLeft) / ticksInAll);
      return known?.isEnding === isEnding ? known : { kind, percentLeft, isEnding };
    });
    if (gauges.length !== shown.length || gauges.some((gauge, index) => gauge !== shown[index]))
      this.powerUps.value = gauges;
  }

  private describeTrack({ run: { track } }: Attempt): void {
    const lines = segmentsOf(track).map(({ segment: { id, shape, manager, way }, role }) => {
      const timer = role === 'retiring' ? `, ${track.retiring?.ticksLeft ?? 0} ticks left` : '';
      const chain = way ? (way.isBold ? ' (bold)' : ' (safe)') : '';
      return `${role} ${id}: ${shape}${chain} ${manager.passed}/${manager.waypoints.length}${timer}`;
    });
    this.debugLines.value = lines.join('\n');
  }
}
