import type { Battle } from '../battle';
import type { BuildingKind } from '../content/buildings';
import type { Goods } from '../content/resources';
import { battleStats, buildingStats } from '../effects/stats';

/** What one more of a kind costs. Each weapon or trap that stands, or is begun, makes its like dearer. */
export function priceOf(battle: Battle, kind: BuildingKind): Goods {
  const { cost, weapon, trap } = buildingStats(battle, { kind });
  const { priceRise } = battleStats(battle);
  if (priceRise === 0 || (!weapon && trap === undefined)) return cost;
  const percent =
    100 + priceRise * battle.buildings.filter((building) => building.kind === kind).length;
  return {
    wood: Math.round((cost.wood * percent) / 100),
    stone: Math.round((cost.stone * percent) / 100),
  };
}
