import { hasEnded, startMachine, tickMachine } from '../../core/stateMachine';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Events } from '../events';
import type { Friend, Job } from '../units';
import { URGENCY, type Behaviour, type Offer } from './behaviour';
import { BattleListener } from './BattleListener';
import { idleJob } from './idle';
import type { Listener } from './listener';
import { marchTo } from './march';
import { BEHAVIOURS } from './registry';

/** How often working units are asked whether something more urgent has come up. */
const REVIEW_TICKS = 20;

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
  handOutJobs(battle, battle.ticks % REVIEW_TICKS === 0 ? units : finished);
}

const SOUGHT = Object.entries(BEHAVIOURS)
  .filter(([, behaviour]) => behaviour.seek)
  .sort(([, a], [, b]) => b.urgency - a.urgency);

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
    const bids = units
      .filter(
        (unit) => behaviour.roles.includes(unit.role) && urgencyOf(unit.job) < behaviour.urgency,
      )
      .flatMap((unit) => {
        const offer = seek(unit);
        return offer ? [{ unit, offer }] : [];
      })
      .sort((a, b) => a.offer.cost - b.offer.cost);
    bids.forEach(({ unit, offer }, rank) => {
      // Those before it may have reserved what it had in mind.
      const fresh = rank === 0 ? offer : seek(unit);
      if (fresh) takeJob(unit, jobFrom(name, fresh, false));
    });
  }
}
