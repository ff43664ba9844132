import { sumOf } from '../../systems/core/lists';
import type { Battle } from '../../systems/tactics/battle';
import type { Forecast } from '../../systems/tactics/commands/execute';
import type { BattleEvent } from '../../systems/tactics/events';
import { fallsIn, harmDoneTo, ofType } from './eventQueries';
import { forecastRoundEnd } from './forecastRoundEnd';

/** In points of damage dealt. */
const WORTH = { kill: 3, wound: -1.5, fall: -12, defeat: -1000 };

/** How well an order and the rest of its round go, for choosing between ways to do much the same thing. */
export function worthOfForecast(battle: Battle, { after, events: own, refusal }: Forecast): number {
  if (refusal) return -Infinity;
  const events = [...own, ...forecastRoundEnd(after)];
  const dealt = sumOf(battle.enemies, ({ id, health }) => Math.min(health, harmDoneTo(id, events)));
  const suffered = sumOf(
    [...battle.heroes, ...battle.buildings],
    ({ id }) => harmDoneTo(id, events) * WORTH.wound + (fallsIn(id, events) ? WORTH.fall : 0),
  );
  const count = (type: BattleEvent['type']): number => ofType(events, type).length;
  return dealt + suffered + count('slain') * WORTH.kill + count('lost') * WORTH.defeat;
}
