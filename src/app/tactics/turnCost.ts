import { samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import { footprintOf, nearestPart } from '../../systems/tactics/building/footprint';
import { isExpendable, isVital, structureOf } from '../../systems/tactics/content/buildings';
import type { Events } from '../../systems/tactics/events';
import { cellOf } from '../../systems/tactics/lookup';
import type { Enemy, Hero } from '../../systems/tactics/units';
import { isBuilding } from '../../systems/tactics/victim';
import { fallsIn, harmDoneTo, ofType } from './eventQueries';

/** What one hero or building would suffer. */
export interface Loss {
  readonly victim: Hero | Building;
  readonly amount: number;
  readonly falls: boolean;
  /** It falls, or it is a hero or a vital building that loses half of what it has left. */
  readonly isGrave: boolean;
  /** All who strike at it, even those whose blows would come too late to matter. */
  readonly strikers: readonly Enemy[];
  /** Some of it is by fire. */
  readonly isBurnt: boolean;
  /** The victim's cell that is nearest to its first striker. */
  readonly at: Point;
}

/** What ending the turn would cost. */
export interface TurnCost {
  readonly losesMission: boolean;
  /** The gravest first. */
  readonly losses: readonly Loss[];
}

const isPrecious = (victim: Hero | Building): boolean =>
  !isBuilding(victim) || isVital(victim.kind);

/** How much a loss matters, in rough points of health. */
function gravityOf({ victim, amount, falls, isGrave }: Loss): number {
  if (!isBuilding(victim) || isVital(victim.kind))
    return (falls ? 100 : isGrave ? 60 : 20) + amount;
  const isCheap = structureOf(victim.kind).rampart === true || isExpendable(victim.kind);
  return isCheap ? (falls ? 3 : 0) + amount / 4 : (falls ? 30 : 4) + amount;
}

/** Reads the cost from `roundEnd`, the forecast of ending the turn in `battle`. A hero lost to the `order` before it counts too. */
export function turnCostOf(battle: Battle, roundEnd: Events, order: Events = []): TurnCost {
  const harms = ofType(roundEnd, 'harmed');
  const strikes = ofType(roundEnd, 'struck');
  const losses = [...battle.heroes, ...battle.buildings].flatMap((victim): Loss[] => {
    const amount = harmDoneTo(victim.id, roundEnd);
    const falls =
      fallsIn(victim.id, roundEnd) || (!isBuilding(victim) && fallsIn(victim.id, order));
    if (amount === 0 && !falls) return [];
    const cells = isBuilding(victim) ? footprintOf(victim) : [victim];
    const strikers = battle.enemies.filter(
      ({ id }) =>
        harms.some(({ target, source }) => target === victim.id && source === id) ||
        strikes.some(
          (strike) =>
            strike.enemy === id &&
            strike.cells.some((cell) => cells.some((own) => samePoint(own, cell))),
        ),
    );
    const isGrave = falls || (isPrecious(victim) && amount * 2 >= victim.health);
    const at = isBuilding(victim) ? nearestPart(victim, strikers[0] ?? victim) : cellOf(victim);
    const isBurnt = harms.some(({ target, harm }) => target === victim.id && harm.cause === 'fire');
    return [{ victim, amount, falls, isGrave, strikers, isBurnt, at }];
  });
  return {
    losesMission: battle.phase === 'lost' || ofType(roundEnd, 'lost').length > 0,
    losses: losses.sort((a, b) => gravityOf(b) - gravityOf(a)),
  };
}
