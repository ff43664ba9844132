import type { Battle } from '../battle';
import { isArmament, type BuildingKind } from '../content/buildings';
import type { Goods } from '../content/resources';
import { battleStats, buildingStats } from '../effects/stats';

/** The percentage that each one of a kind adds to the price of the next: nothing, but for weapons and traps. */
export function priceRiseEach(battle: Battle, kind: BuildingKind): number {
  return isArmament(kind) ? battleStats(battle).priceRise : 0;
}

/** The percentage that those which stand, or are begun, have added so far. */
export function priceRiseSoFar(battle: Battle, kind: BuildingKind): number {
  return (
    priceRiseEach(battle, kind) *
    battle.buildings.filter((building) => building.kind === kind).length
  );
}

/** What one more of a kind costs. */
export function priceOf(battle: Battle, kind: BuildingKind): Goods {
  const { cost } = buildingStats(battle, { kind });
  const percent = 100 + priceRiseSoFar(battle, kind);
  if (percent === 100) return cost;
  return {
    wood: Math.round((cost.wood * percent) / 100),
    stone: Math.round((cost.stone * percent) / 100),
  };
}
