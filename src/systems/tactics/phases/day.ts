import { ticksIn } from '../../core/time';
import { isWonButForOffer } from '../aims';
import type { Battle } from '../battle';
import { tickJobs } from '../behaviours/jobs';
import { healAtShrines } from '../combat/shrines';
import { battleStats } from '../effects/stats';
import type { Events } from '../events';
import { friendsOf } from '../lookup';
import type { Activity } from '../units';
import { isPeaceful } from '../waves';
import { beginNight } from './dusk';
import { endBattle } from './endBattle';

const SHRINE_TICKS = ticksIn(5);
const TICKS_PER_GEM = ticksIn(10);

const WITH_TOOLS: readonly Activity[] = ['chopping', 'quarrying', 'building', 'repairing'];

/** Faster work is further goes for those at work, spread evenly over the ticks. */
function tickFasterWork(battle: Battle, events: Events): void {
  const { workBonus } = battleStats(battle);
  const goesBy = (ticks: number): number => Math.floor((ticks * workBonus) / 100);
  for (let go = goesBy(battle.ticks - 1); go < goesBy(battle.ticks); go++)
    tickJobs(
      battle,
      battle.workers.filter(({ activity }) => WITH_TOOLS.includes(activity)),
      events,
    );
}

export function tickDay(battle: Battle, events: Events): void {
  if (battle.offer.length === 0 && isWonButForOffer(battle)) {
    endBattle(battle, 'won', events);
    return;
  }
  // A hero finishes drawing or swinging before it walks on.
  tickJobs(
    battle,
    friendsOf(battle).filter((friend) => !friend.pose),
    events,
  );
  tickFasterWork(battle, events);
  if (battle.ticks % SHRINE_TICKS === 0) healAtShrines(battle, events);
  if (!isPeaceful(battle) && --battle.daylightTicks <= 0) beginNight(battle, events);
}

/** What calling the night now would pay. */
export function earlyNightGems(battle: Battle): number {
  return Math.floor(battle.daylightTicks / TICKS_PER_GEM);
}
