import { ticksIn } from '../../core/time';
import type { Battle } from '../battle';
import { tickJobs } from '../behaviours/jobs';
import { healAtShrines } from '../combat/shrines';
import { battleStats } from '../effects/stats';
import type { Events } from '../events';
import { friendsOf } from '../lookup';
import type { Activity, Worker } from '../units';
import { isPeaceful } from '../waves';
import { beginNight } from './dusk';

const SHRINE_TICKS = ticksIn(5);
const TICKS_PER_GEM = ticksIn(10);

const WITH_TOOLS: readonly Activity[] = ['chopping', 'quarrying', 'building', 'repairing'];

/** Faster work is a second go for those at work, on an evenly spread share of ticks. */
function workersWithSecondGo(battle: Battle): Worker[] {
  const { workBonus } = battleStats(battle);
  const isDue = (battle.ticks * workBonus) % 100 < workBonus;
  return isDue ? battle.workers.filter(({ activity }) => WITH_TOOLS.includes(activity)) : [];
}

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
