import type { Battle, Defeat } from '../tactics/battle';
import { addGoods, covers } from '../tactics/content/resources';
import { buildingStats, enemyStats } from '../tactics/effects/stats';

export type Advice = Defeat | 'spend' | 'diggers';

/** Two weapons' worth in store means that the fort was short of nothing but orders. */
function hasHoarded(battle: Battle): boolean {
  return battle.buildable.some((kind) => {
    const { weapon, cost } = buildingStats(battle, { kind });
    const two = { wood: 0, stone: 0 };
    addGoods(two, cost, 2);
    return weapon !== undefined && covers(battle.stock, two);
  });
}

/** What to do better. */
export function adviceAfter(battle: Battle): Advice | undefined {
  const { defeat, enemies } = battle;
  if (defeat !== 'keep' && defeat !== 'beacon') return defeat ?? undefined;
  if (hasHoarded(battle)) return 'spend';
  const diggers = enemies.filter((enemy) => enemyStats(battle, enemy).burrows);
  return defeat === 'keep' && diggers.length > 1 ? 'diggers' : defeat;
}
