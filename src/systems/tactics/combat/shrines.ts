import type { Battle } from '../battle';
import { createCombat } from '../effects/createCombat';
import { buildingStats } from '../effects/stats';
import type { Events } from '../events';
import { standingHeroes } from '../lookup';
import { heal } from './harm';
import { shrineOver } from './reach';

/** Heals each hero inside a shrine's ring. Two rings heal no faster than one. */
export function healAtShrines(battle: Battle, events: Events): void {
  const combat = createCombat(battle, events);
  for (const hero of standingHeroes(battle)) {
    const shrine = shrineOver(battle, hero);
    if (shrine) heal(combat, hero, buildingStats(battle, shrine).healing?.amount ?? 0);
  }
}
