import type { RoundForecast } from '../../app/tactics/BattlePreview';
import { onceEach } from '../../systems/core/onceEach';
import { victimsOn } from '../../systems/tactics/combat/harm';
import { markedCells } from '../../systems/tactics/combat/marks';
import type { Enemy } from '../../systems/tactics/units';

/** What a mark will come to if the turn ends now. It is stopped if its striker dies first. */
export type MarkOutcome = 'hits' | 'misses' | 'stopped';

const outcomesIn = onceEach(({ battle, events }: RoundForecast) => {
  const outcomes = new Map<number, MarkOutcome>();
  for (const event of events) {
    if (event.type !== 'struck' && event.type !== 'burst') continue;
    // It counts as a hit even if an earlier blow will have felled its victim.
    const hits = victimsOn(battle, event.cells).some(({ id }) => id !== event.enemy);
    outcomes.set(event.enemy, hits ? 'hits' : 'misses');
  }
  return outcomes;
});

export function outcomeOf(enemy: Enemy, forecast: RoundForecast): MarkOutcome {
  if (forecast.events.length > 0) return outcomesIn(forecast).get(enemy.id) ?? 'stopped';
  // Nothing is forecast while orders and strikes are playing.
  const { battle } = forecast;
  return victimsOn(battle, markedCells(battle, enemy)).length > 0 ? 'hits' : 'misses';
}

/** The ids of everything that ending the turn will harm. */
export const harmedIn = onceEach(
  ({ events }: RoundForecast) =>
    new Set(events.flatMap((event) => (event.type === 'harmed' ? event.target : []))),
);
