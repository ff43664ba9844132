import type { HeldEffects } from '../effects/held';
import { RANK_RULES } from '../tactics/content/effects/ranks';
import { battleStats, buildingStats } from '../tactics/effects/stats';
import type { BattleStats } from '../tactics/effects/statTypes';

/** The effects that hold throughout an expedition of a rank. */
export function effectsAtRank(rank: number): HeldEffects {
  return ['farFromHome', ...RANK_RULES.slice(0, rank)].map((id) => ({ id, stacks: 1 }));
}

export function statsAtRank(rank: number): BattleStats {
  return battleStats({ difficulty: 'normal', effects: effectsAtRank(rank) });
}

export function fullKeepAt(rank: number): number {
  return buildingStats({ effects: effectsAtRank(rank) }, { kind: 'keep' }).health;
}
