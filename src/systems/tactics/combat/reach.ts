import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { healingReaches, weaponReaches } from '../building/coverage';
import type { WeaponDef } from '../content/buildings';
import { buildingStats, enemyStats } from '../effects/stats';
import type { EnemyStats } from '../effects/statTypes';
import type { Enemy } from '../units';

/** Its weapon, if it stands finished and can fire. */
export function liveWeaponOf(battle: Battle, building: Building): WeaponDef | undefined {
  const { weapon, fires } = buildingStats(battle, building);
  return building.built && fires ? weapon : undefined;
}

/** Only a weapon that picks out one target can hit what flies. */
export function canHit({ aim }: WeaponDef, { flies }: EnemyStats): boolean {
  return aim === 'single' || !flies;
}

export function canShoot(battle: Battle, building: Building, enemy: Enemy): boolean {
  const weapon = liveWeaponOf(battle, building);
  return (
    weapon !== undefined &&
    canHit(weapon, enemyStats(battle, enemy)) &&
    weaponReaches(battle.board, building, weapon, enemy)
  );
}

export function shrineOver(battle: Battle, at: Point): Building | undefined {
  return battle.buildings.find(
    (building) => building.built && healingReaches(building, buildingStats(battle, building), at),
  );
}
