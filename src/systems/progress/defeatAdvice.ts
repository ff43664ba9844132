import type { Battle, Defeat } from '../tactics/battle';
import { BUILDINGS } from '../tactics/content/buildings';
import { addGoods, covers } from '../tactics/content/resources';

export type Advice = Defeat | 'spend';

/** What to do better. A fort that fell with two towers' worth in store was short of nothing but orders. */
export function adviceAfter({ defeat, stock, buildable }: Battle): Advice | undefined {
  const twoTowers = { wood: 0, stone: 0 };
  addGoods(twoTowers, BUILDINGS.tower.tiers[0].cost, 2);
  const hasHoarded = buildable.includes('tower') && covers(stock, twoTowers);
  if (hasHoarded && (defeat === 'keep' || defeat === 'beacon')) return 'spend';
  return defeat ?? undefined;
}
