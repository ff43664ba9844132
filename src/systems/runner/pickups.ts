import { firstIndexWhere } from '../core/lists';
import { isCargo } from './content/cargo';
import { runStats } from './effects/stats';
import { isGem, type Pickup } from './elements/elements';
import type { RunEvent } from './events';
import type { Body } from './hero/body';
import { grantPowerUp } from './powerUps';
import type { Run } from './run';
import { scoreGems } from './score';

/** How near, in metres, the hero must come to take a pickup. It is generous on purpose. */
const REACH = { along: 0.9, across: 1.1, below: 0.8, above: 2 };
const MAGNET_REACH = 7;

function isInReach(body: Body, pickup: Pickup): boolean {
  const above = pickup.height - body.height;
  return Math.abs(pickup.x - body.x) < REACH.across && above > -REACH.below && above < REACH.above;
}

/** The index of the first pickup at or beyond a distance. A segment keeps them sorted. */
export function firstPickupFrom(pickups: readonly Pickup[], distance: number): number {
  return firstIndexWhere(pickups, (pickup) => pickup.distance >= distance);
}

export function isInPlay(run: Run, pickup: Pickup): boolean {
  return !pickup.taken && (pickup.kind !== 'skyGem' || runStats(run).flies);
}

/** Takes whatever the hero has run through since `from`, and whatever a magnet draws in. */
export function collectPickups(run: Run, from: number, events: RunEvent[]): void {
  const { drawsGems, drawsCargo, hooks } = runStats(run);
  const isHooking = hooks && run.body.strike > 0;
  const { pickups } = run.track.current;
  let index = firstPickupFrom(pickups, from - REACH.along);
  for (let pickup = pickups[index]; pickup; pickup = pickups[++index]) {
    const ahead = pickup.distance - run.distance;
    if (ahead > MAGNET_REACH) break;
    if (!isInPlay(run, pickup)) continue;

    const { kind, distance, x, height } = pickup;

    const isTouched = ahead < REACH.along && isInReach(run.body, pickup);
    const isDrawnIn = isCargo(kind)
      ? drawsCargo
      : isGem(kind)
        ? drawsGems || isHooking
        : kind === 'cache' && isHooking;
    if (!isTouched && !isDrawnIn) continue;

    pickup.taken = true;
    const spot = { distance, x, height };
    if (isGem(kind)) {
      scoreGems(run.score, runStats(run).gemValue);
      events.push({ type: 'gem', spot, chain: run.score.chain, pulled: !isTouched });
    } else if (kind === 'cache') {
      const { cacheGems, gemValue } = runStats(run);
      const gems = cacheGems * gemValue;
      scoreGems(run.score, gems);
      events.push({ type: 'cache', spot, gems });
    } else if (isCargo(kind)) {
      run.cargo[kind]++;
      events.push({ type: 'cargo', kind, spot, pulled: !isTouched });
    } else {
      grantPowerUp(run, kind, events);
    }
  }
}
