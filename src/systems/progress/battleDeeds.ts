import type { Battle } from '../tactics/battle';
import type { BattleEvent } from '../tactics/events';
import type { HarmCause } from '../tactics/effects/harmTypes';
import type { Deed, Deeds } from './deeds';

const KILLS: Partial<Record<HarmCause, Deed>> = {
  hero: 'slainByHeroes',
  freeStrike: 'slainByHeroes',
  weapon: 'slainByWeapons',
  trap: 'slainByTraps',
  strike: 'slainByTheirOwn',
  burst: 'slainByTheirOwn',
  fall: 'shovedOff',
  water: 'shovedOff',
};

export function deedsOfBattleEvent(event: BattleEvent, battle: Battle): Deeds {
  switch (event.type) {
    case 'slain': {
      const deed = KILLS[event.cause];
      return { zombies: 1, ...(deed && { [deed]: 1 }) };
    }
    case 'harmed':
      return event.harm.edges?.includes('flank') ? { flanks: 1 } : {};
    case 'stocked':
      // Only salvage holds gems.
      return event.gems > 0 ? { salvaged: 1 } : {};
    case 'built':
      return { built: 1 };
    case 'upgraded':
      return { upgraded: 1 };
    case 'dawnBroke':
      return { nights: 1 };
    case 'won':
      return {
        nights: 1,
        victories: 1,
        flawlessVictories: Number(battle.tally.buildingsLost === 0),
        hardVictories: Number(battle.difficulty === 'hard'),
      };
    default:
      return {};
  }
}
