import type { Point } from '../../core/point';
import type { Battle, Building } from '../battle';
import { structureOf } from '../content/buildings';
import { cellAt } from '../terrain/board';
import { heightOver, rangeBetween } from '../terrain/range';
import type { Enemy } from '../units';
import type { EffectQueries } from './effect';
import { buildingStats, enemyStats } from './stats';
import type { BuildingStats, EnemyStats } from './statTypes';

/** The enemies with shields that stand near enough to keep one from harm. */
export function wardersOf(battle: Battle, enemy: Enemy): Enemy[] {
  const { wardRange } = enemyStats(battle, enemy);
  if (wardRange === 0) return [];
  return battle.enemies.filter(
    (other) => enemyStats(battle, other).shieldArc > 0 && rangeBetween(other, enemy) <= wardRange,
  );
}

export class BattleQueries implements EffectQueries {
  readonly structureOf = structureOf;

  constructor(readonly battle: Battle) {}

  enemyStats(enemy: Enemy): EnemyStats {
    return enemyStats(this.battle, enemy);
  }

  buildingStats(building: Building): BuildingStats {
    return buildingStats(this.battle, building);
  }

  wardersOf(enemy: Enemy): Enemy[] {
    return wardersOf(this.battle, enemy);
  }

  heightOver(from: Point, to: Point): number {
    return heightOver(this.battle.board, from, to);
  }

  isInWater(at: Point): boolean {
    return cellAt(this.battle.board, at).ground === 'water';
  }
}
