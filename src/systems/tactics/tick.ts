import type { Battle, Beat } from './battle';
import type { Events } from './events';
import { advanceBody } from './movement/body';
import { tickDay } from './phases/day';
import { tickNight } from './phases/night';
import { deliverSalvage } from './salvage';

/** Plays a sixtieth of a second, and adds what happened to `events`. */
export function tickBattle(battle: Battle, events: Events): void {
  battle.ticks++;
  for (const units of [battle.heroes, battle.workers, battle.enemies]) {
    for (const unit of units) advanceBody(unit);
  }
  for (const hero of battle.heroes) deliverSalvage(battle, hero, events);
  if (battle.phase === 'day') tickDay(battle, events);
  else if (battle.phase === 'night') tickNight(battle, events);
}

/** Plays the night on until the player has the turn, or until the next beat is one to stop at. */
export function playOut(
  battle: Battle,
  events: Events,
  stopAt: readonly Beat['kind'][] = [],
): void {
  while (battle.agenda[0] && !stopAt.includes(battle.agenda[0].kind)) tickBattle(battle, events);
}
