import type { Battle } from '../battle';
import { healingReaches } from '../building/coverage';
import { createCombat } from '../effects/createCombat';
import { buildingStats } from '../effects/stats';
import type { Events } from '../events';
import { standingHeroes } from '../lookup';
import { heal } from './harm';

/** Heals each hero inside a shrine's ring. Two rings heal no faster than one. */
export function healAtShrines(battle: Battle, events: Events): void {
  const combat = createCombat(battle, events);
  for (const hero of standingHeroes(battle)) {
    const shrine = battle.buildings.find(
      (building) =>
        building.built && healingReaches(building, buildingStats(battle, building), hero),
    );
    if (shrine) heal(combat, hero, buildingStats(battle, shrine).healing?.amount ?? 0);
  }
}
