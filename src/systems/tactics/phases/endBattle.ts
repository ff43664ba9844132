import type { Battle } from '../battle';
import type { Events } from '../events';

export function endBattle(battle: Battle, outcome: 'won' | 'lost', events: Events): void {
  battle.phase = outcome;
  battle.agenda = [];
  events.push({ type: outcome });
}
