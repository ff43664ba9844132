import type { Point } from '../../core/point';
import { hasEnded, startMachine, tickMachine } from '../../core/stateMachine';
import type { Battle } from '../battle';
import type { Events } from '../events';
import { byId } from '../lookup';
import { isCrowded } from '../movement/crowd';
import { leastCost } from '../movement/stepCost';
import type { Friend, Job } from '../units';
import { BattleListener } from './BattleListener';
import { URGENCY, type Behaviour, type Offer } from './behaviour';
import { idleJob } from './idle';
import type { Listener } from './listener';
import { marchTo } from './march';
import { BEHAVIOURS } from './registry';

/** How often working units are asked whether something more urgent has come up. */
const REVIEW_TICKS = 20;
/** A crowd takes turns at that, this many on each tick. */
const REVIEWS_A_TICK = 3;

function behaviourNamed(name: string): Behaviour {
  const behaviour = BEHAVIOURS[name];
  if (!behaviour) throw new Error(`No behaviour is registered as "${name}".`);
  return behaviour;
}

function jobFrom(name: string, offer: Offer<unknown>, ordered: boolean): Job {
  const run = startMachine(behaviourNamed(name).machine, offer.memory);
  return { behaviour: name, run, ordered, claim: offer.claim ?? null };
}

export function takeJob(unit: Friend, job: Job): void {
  unit.job = job;
  unit.path = [];
  unit.waypoints = [];
}

export function isIdle(unit: Friend): boolean {
  return urgencyOf(unit.job) === URGENCY.none;
}

function urgencyOf(job: Job): number {
  return job.ordered ? URGENCY.order : behaviourNamed(job.behaviour).urgency;
}

/** Replaces the unit's waypoints, and whatever it was doing. */
export function orderMarch(unit: Friend, first: Point, ...rest: Point[]): void {
  takeJob(unit, jobFrom('march', { memory: marchTo(first), cost: 0 }, true));
  unit.waypoints = [first, ...rest];
}

/** The job that an order to work on a thing would give this unit, if any. */
export function jobOn(battle: Battle, unit: Friend, target: number): Job | undefined {
  const listener = new BattleListener(battle, unit, []);
  for (const [name, behaviour] of Object.entries(BEHAVIOURS)) {
    const offer = behaviour.roles.includes(unit.role) && behaviour.obey?.(listener, target);
    if (offer) return jobFrom(name, offer, true);
  }
  return undefined;
}

/** Ticks each unit's one behaviour, and finds work for those that have none. */
export function tickJobs(battle: Battle, units: readonly Friend[], events: Events): void {
  const finished = units.filter((unit) => {
    const { machine } = behaviourNamed(unit.job.behaviour);
    const listener: Listener = new BattleListener(battle, unit, events);
    tickMachine(machine, unit.job.run, listener);
    return hasEnded(machine, unit.job.run);
  });
  for (const unit of finished) takeJob(unit, idleJob(null));
  handOutJobs(battle, dueForReview(battle, units, finished));
}

function dueForReview(
  battle: Battle,
  units: readonly Friend[],
  finished: readonly Friend[],
): readonly Friend[] {
  const { ticks, workers } = battle;
  if (!isCrowded(battle)) return ticks % REVIEW_TICKS === 0 ? units : finished;
  const first = (ticks % Math.ceil(workers.length / REVIEWS_A_TICK)) * REVIEWS_A_TICK;
  const due = new Set([
    ...finished.slice(0, REVIEWS_A_TICK),
    ...workers.slice(first, first + REVIEWS_A_TICK),
  ]);
  return units.filter((unit) => due.has(unit));
}

const SOUGHT = Object.entries(BEHAVIOURS)
  .filter(([, behaviour]) => behaviour.seek)
  .sort(([, a], [, b]) => b.urgency - a.urgency);

interface Bid {
  readonly unit: Friend;
  readonly offer: Offer<unknown>;
}

/** In a crowd, work on a building is also offered to those who stand nearest to it, whoever's turn it is. */
function rivalsTo(
  battle: Battle,
  bids: readonly Bid[],
  isOpenToIt: (unit: Friend) => boolean,
): Friend[] {
  const building = byId(battle.buildings, bids[0]?.offer.claim ?? null);
  if (!building) return [];
  return battle.workers
    .filter((worker) => isOpenToIt(worker) && !bids.some(({ unit }) => unit === worker))
    .sort((a, b) => leastCost(a, building) - leastCost(b, building))
    .slice(0, REVIEWS_A_TICK);
}

/** The job policy: the most urgent work first, and each job to whoever is nearest to it. */
function handOutJobs(battle: Battle, units: readonly Friend[]): void {
  const [first] = units;
  if (!first) return;
  for (const [name, behaviour] of SOUGHT) {
    if (behaviour.isCalledFor?.(new BattleListener(battle, first, [])) === false) continue;
    const seek = (unit: Friend): Offer<unknown> | undefined => {
      const found = behaviour.seek?.(new BattleListener(battle, unit, []));
      if (typeof found !== 'string') return found;
      if (isIdle(unit)) takeJob(unit, idleJob(found));
      return undefined;
    };
    const isOpenToIt = (unit: Friend): boolean =>
      behaviour.roles.includes(unit.role) && urgencyOf(unit.job) < behaviour.urgency;
    const bidsOf = (bidders: readonly Friend[]): Bid[] =>
      bidders.filter(isOpenToIt).flatMap((unit) => {
        const offer = seek(unit);
        return offer ? [{ unit, offer }] : [];
      });
    const bids = bidsOf(units);
    if (isCrowded(battle)) bids.push(...bidsOf(rivalsTo(battle, bids, isOpenToIt)));
    bids.sort((a, b) => a.offer.cost - b.offer.cost);
    bids.forEach(({ unit, offer }, rank) => {
      // Those before it may have reserved what it had in mind.
      const fresh = rank === 0 ? offer : seek(unit);
      if (fresh) takeJob(unit, jobFrom(name, fresh, false));
    });
  }
}
