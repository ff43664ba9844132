import type { Battle, Defeat } from '../tactics/battle';
import { isBuildingKind, type BuildingKind } from '../tactics/content/buildings';
import { addGoods, covers } from '../tactics/content/resources';
import { buildingStats } from '../tactics/effects/stats';

export type Advice = Defeat | 'spend';

/** The weapon by whose price a hoard is measured. */
const BASIC_WEAPON: BuildingKind = 'tower';

/** What to do better. A fort that fell with two weapons' worth in store was short of nothing but orders. */
export function adviceAfter(battle: Battle): Advice | undefined {
  const { defeat, stock, buildable } = battle;
  const hoard = { wood: 0, stone: 0 };
  addGoods(hoard, buildingStats(battle, { kind: BASIC_WEAPON }).cost, 2);
  const hasHoarded = buildable.includes(BASIC_WEAPON) && covers(stock, hoard);
  if (hasHoarded && defeat && isBuildingKind(defeat)) return 'spend';
  return defeat ?? undefined;
}
