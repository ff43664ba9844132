import type { Battle, Defeat } from '../tactics/battle';
import { addGoods, covers } from '../tactics/content/resources';
import { buildingStats } from '../tactics/effects/stats';

export type Advice = Defeat | 'spend';

/** What to do better. A fort that fell with two towers' worth in store was short of nothing but orders. */
export function adviceAfter(battle: Battle): Advice | undefined {
  const { defeat, stock, buildable } = battle;
  const twoTowers = { wood: 0, stone: 0 };
  addGoods(twoTowers, buildingStats(battle, { kind: 'tower' }).cost, 2);
  const hasHoarded = buildable.includes('tower') && covers(stock, twoTowers);
  if (hasHoarded && (defeat === 'keep' || defeat === 'beacon')) return 'spend';
  return defeat ?? undefined;
}
