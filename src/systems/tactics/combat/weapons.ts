import { leastBy, sumOf } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle, Building, Shot } from '../battle';
import { lineOfFire, weaponReaches } from '../building/coverage';
import type { WeaponDef } from '../content/buildings';
import { createCombat } from '../effects/createCombat';
import { harmInForce } from '../effects/inForce';
import { buildingStats } from '../effects/stats';
import type { Events, Harm } from '../events';
import { byId, cellOf } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { rangeBetween } from '../terrain/range';
import type { Enemy } from '../units';
import { harmWith, isShieldedFrom } from './edges';
import { inflict } from './harm';

/** Weights that put a kill before a striker, and either before mere nearness. */
const PRIORITY = { kill: 2000, striker: 1000, perEnemyHit: 4000 };

function harmFrom(
  battle: Battle,
  building: Building,
  weapon: WeaponDef,
  at: Point,
  enemy: Enemy,
): Harm {
  const damage = samePoint(at, enemy) ? weapon.damage : (weapon.edgeDamage ?? weapon.damage);
  const shielded = weapon.missile === 'arrow' && isShieldedFrom(battle, enemy, building);
  return harmWith(damage, 'weapon', shielded ? ['shield'] : []);
}

/** Each way that a weapon could fire now: the cell aimed at, and who would be hit. */
function choicesOf(
  { board }: Battle,
  building: Building,
  weapon: WeaponDef,
  enemies: readonly Enemy[],
): { at: Point; hit: Enemy[] }[] {
  if (weapon.aim === 'line') {
    const line = lineOfFire(board, building, weapon);
    const hit = line.flatMap((cell) => enemies.filter((enemy) => samePoint(enemy, cell)));
    return hit.length > 0 ? line.slice(-1).map((at) => ({ at, hit })) : [];
  }
  const splash = weapon.aim === 'splash' ? 1 : 0;
  return enemies
    .filter((enemy) => weaponReaches(board, building, weapon, enemy))
    .map((enemy) => ({
      at: cellOf(enemy),
      hit: enemies.filter((other) => rangeBetween(other, enemy) <= splash),
    }));
}

/** What the weapons would fire at if the turn ended now. None shoots at an enemy already done for. */
export function planShots(battle: Battle): Shot[] {
  const healthLeft = new Map(battle.enemies.map((enemy) => [enemy, enemy.health]));
  const left = (enemy: Enemy): number => healthLeft.get(enemy) ?? 0;
  return battle.buildings.flatMap((building) => {
    const { weapon, fires } = buildingStats(battle, building);
    if (!weapon || !building.built || !fires) return [];
    const damageTo = (enemy: Enemy, at: Point): number =>
      harmInForce(battle, {
        harm: harmFrom(battle, building, weapon, at, enemy),
        victim: enemy,
        source: building,
      }).amount;
    const worth = (enemy: Enemy, at: Point): number => {
      if (damageTo(enemy, at) === 0) return 0;
      const kill = damageTo(enemy, at) >= left(enemy) ? PRIORITY.kill : 0;
      return PRIORITY.perEnemyHit + kill + (enemy.mark ? PRIORITY.striker : 0);
    };
    const alive = battle.enemies.filter((enemy) => left(enemy) > 0);
    const choice = leastBy(
      choicesOf(battle, building, weapon, alive),
      ({ at, hit }) => leastCost(at, building) - sumOf(hit, (enemy) => worth(enemy, at)),
    );
    if (!choice) return [];
    for (const enemy of choice.hit) healthLeft.set(enemy, left(enemy) - damageTo(enemy, choice.at));
    return [{ building: building.id, at: choice.at, targets: choice.hit.map(({ id }) => id) }];
  });
}

/** Shots are in the air together, so one lands even if its weapon falls to an earlier one's burst. */
export function landShots(battle: Battle, shots: readonly Shot[], events: Events): void {
  const blows = shots.flatMap((shot) => {
    const building = byId(battle.buildings, shot.building);
    const weapon = building && buildingStats(battle, building).weapon;
    if (!building || !weapon) return [];
    const enemies = shot.targets.flatMap((id) => byId(battle.enemies, id) ?? []);
    return enemies.map((enemy) => ({
      enemy,
      building,
      harm: harmFrom(battle, building, weapon, shot.at, enemy),
    }));
  });
  const combat = createCombat(battle, events);
  for (const { enemy, building, harm } of blows) inflict(combat, enemy, harm, building);
}
