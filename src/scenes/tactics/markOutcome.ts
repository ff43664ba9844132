import { onceEach } from '../../systems/core/onceEach';
import type { Events } from '../../systems/tactics/events';
import type { Enemy } from '../../systems/tactics/units';

/** What a mark will come to if the turn ends now. It is stopped if its striker dies first. */
export type MarkOutcome = 'hits' | 'misses' | 'stopped';

const outcomesIn = onceEach((ending: Events) => {
  const outcomes = new Map<number, MarkOutcome>();
  for (const event of ending) {
    if (event.type === 'struck' || event.type === 'burst') outcomes.set(event.enemy, 'misses');
    else if (event.type === 'harmed' && event.source !== undefined && outcomes.has(event.source))
      outcomes.set(event.source, 'hits');
  }
  return outcomes;
});

/** `ending` is the forecast of the round's end. It is empty while orders and strikes are playing. */
export function outcomeOf({ id }: Enemy, ending: Events): MarkOutcome {
  return ending.length === 0 ? 'hits' : (outcomesIn(ending).get(id) ?? 'stopped');
}
