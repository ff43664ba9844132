import type { RoundForecast } from '../../app/tactics/BattlePreview';
import { offsetBy } from '../../systems/core/compass';
import { lastAnswer } from '../../systems/core/lastAnswer';
import { onceEach } from '../../systems/core/onceEach';
import type { Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { nearestPart } from '../../systems/tactics/building/footprint';
import { markedCells } from '../../systems/tactics/combat/marks';
import { strikeOrder } from '../../systems/tactics/combat/strikes';
import { victimsOn } from '../../systems/tactics/combat/victims';
import { enemyStats } from '../../systems/tactics/effects/stats';
import type { Enemy } from '../../systems/tactics/units';
import { isBuilding } from '../../systems/tactics/victim';

/** What a mark will come to if the turn ends now. It is stopped if its striker dies first. */
export type MarkOutcome = 'hits' | 'misses' | 'stopped';

/** A strike that is coming. */
interface ShownMark {
  readonly enemy: Enemy;
  readonly cells: readonly Point[];
  /** Where its arrows point. */
  readonly targets: readonly Point[];
  readonly outcome: MarkOutcome;
}

function forecastOutcomes({ battle, events }: RoundForecast): Map<number, MarkOutcome> {
  const outcomes = new Map<number, MarkOutcome>();
  for (const event of events) {
    if (event.type !== 'struck' && event.type !== 'burst') continue;
    // It counts as a hit even if an earlier blow will have felled its victim.
    const hits = victimsOn(battle, event.cells).some(({ id }) => id !== event.enemy);
    outcomes.set(event.enemy, hits ? 'hits' : 'misses');
  }
  return outcomes;
}

/** The marked cell, a charge's end, or each of the player's that a burst will hurt. */
function arrowTargets(battle: Battle, enemy: Enemy, cells: readonly Point[]): readonly Point[] {
  const { strike } = enemyStats(battle, enemy);
  if (strike === 'charge') return cells.slice(-1);
  if (strike !== 'burst') return enemy.mark ? [offsetBy(enemy, enemy.mark)] : [];
  return victimsOn(battle, cells)
    .filter((victim) => isBuilding(victim) || victim.role !== 'enemy')
    .map((victim) => (isBuilding(victim) ? nearestPart(victim, enemy) : victim));
}

function findMarks(forecast: RoundForecast): Map<number, ShownMark> {
  const { battle, events } = forecast;
  const outcomes = forecastOutcomes(forecast);
  const outcomeOf = ({ id }: Enemy, cells: readonly Point[]): MarkOutcome => {
    if (events.length > 0) return outcomes.get(id) ?? 'stopped';
    // Nothing is forecast while orders and strikes are playing.
    return victimsOn(battle, cells).length > 0 ? 'hits' : 'misses';
  };
  return new Map(
    strikeOrder(battle).map((enemy) => {
      const cells = markedCells(battle, enemy);
      const targets = arrowTargets(battle, enemy, cells);
      return [enemy.id, { enemy, cells, targets, outcome: outcomeOf(enemy, cells) }];
    }),
  );
}

const lastMarksOf = onceEach(() => lastAnswer<Map<number, ShownMark>>());

/** By the striker's id, in the order that their blows count. */
export function marksIn(forecast: RoundForecast): ReadonlyMap<number, ShownMark> {
  const { agenda, ticks } = forecast.battle;
  const beat = agenda[0]?.kind;
  // Any event brings a new forecast, but walking and marking are done with none.
  const isSettled = beat === undefined || beat === 'weapons' || beat === 'volley';
  return lastMarksOf(forecast)([isSettled || ticks], () => findMarks(forecast));
}

/** The ids of everything that ending the turn will harm. */
export const harmedIn = onceEach(
  ({ events }: RoundForecast) =>
    new Set(events.flatMap((event) => (event.type === 'harmed' ? event.target : []))),
);
