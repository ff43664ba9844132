import { ticksIn } from '../../core/time';
import type { Battle } from '../battle';
import { tickJobs } from '../behaviours/jobs';
import { healAtShrines } from '../combat/shrines';
import type { Events } from '../events';
import { friendsOf } from '../lookup';
import { workersWithSecondGo } from '../preparation';
import { isPeaceful } from '../waves';
import { beginNight } from './dusk';

const SHRINE_TICKS = ticksIn(5);
const TICKS_PER_GEM = ticksIn(10);

export function tickDay(battle: Battle, events: Events): void {
  // A hero finishes drawing or swinging before it walks on.
  tickJobs(
    battle,
    friendsOf(battle).filter((friend) => !friend.pose),
    events,
  );
  tickJobs(battle, workersWithSecondGo(battle), events);
  if (battle.ticks % SHRINE_TICKS === 0) healAtShrines(battle, events);
  if (!isPeaceful(battle) && --battle.daylightTicks <= 0) beginNight(battle, events);
}

/** What calling the night now would pay. */
export function earlyNightGems(battle: Battle): number {
  return Math.floor(battle.daylightTicks / TICKS_PER_GEM);
}
