import type { Battle } from '../battle';
import { healingReaches } from '../building/coverage';
import { BUILDINGS } from '../content/buildings';
import type { Events } from '../events';
import { standingHeroes } from '../lookup';
import { heal } from './harm';

/** Heals each hero inside a shrine's ring. Two rings heal no faster than one. */
export function healAtShrines(battle: Battle, events: Events): void {
  for (const hero of standingHeroes(battle)) {
    const shrine = battle.buildings.find(
      (building) => building.built && healingReaches(building, hero),
    );
    if (shrine) heal(hero, BUILDINGS[shrine.kind].healing?.amount ?? 0, events);
  }
}
