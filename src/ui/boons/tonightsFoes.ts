import type { EnemyKind } from '../../systems/catalog/enemies';
import type { Battle } from '../../systems/tactics/battle';
import { canHit } from '../../systems/tactics/combat/reach';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import { isArmoured } from '../../systems/tactics/content/effects/badges';
import { countersOf } from '../../systems/tactics/content/enemies';
import { baseEnemyStats, buildingStats } from '../../systems/tactics/effects/stats';
import { waveTonight } from '../../systems/tactics/lookup';

export interface Foes {
  readonly kind: EnemyKind;
  readonly count: number;
  readonly armoured: number;
  /** Those that can be built on this island, best first. They allow for armour, if half have it. */
  readonly counters: readonly BuildingKind[];
}

/** The next best, where none of a kind's own counters can be built. */
function weaponsThatHurt(battle: Battle, enemy: EnemyKind): BuildingKind[] {
  const stats = baseEnemyStats(enemy);
  return battle.buildable.filter((kind) => {
    const { weapon } = buildingStats(battle, { kind });
    return weapon && canHit(weapon, stats) && !(weapon.missile === 'arrow' && stats.shieldArc > 0);
  });
}

/** Tonight's wave by kind, the most numerous first. */
export function tonightsFoes(battle: Battle): Foes[] {
  const wave = waveTonight(battle);
  return [...new Set(wave.map(({ kind }) => kind))]
    .map((kind) => {
      const all = wave.filter((arrival) => arrival.kind === kind);
      const armoured = all.filter(({ elite }) => isArmoured(elite)).length;
      const best = countersOf(kind, armoured * 2 >= all.length).filter((counter) =>
        battle.buildable.includes(counter),
      );
      const counters = best.length > 0 ? best : weaponsThatHurt(battle, kind);
      return { kind, count: all.length, armoured, counters };
    })
    .sort((a, b) => b.count - a.count);
}
