import { leastBy, sumOf } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle, Shot } from '../battle';
import type { Building } from '../building/building';
import { lineOfFire, weaponReaches } from '../building/coverage';
import { middleOf } from '../building/footprint';
import type { WeaponDef } from '../content/buildings';
import type { Combat } from '../effects/combat';
import { harmInForce } from '../effects/inForce';
import { buildingStats, enemyStats } from '../effects/stats';
import type { Harm } from '../effects/harmTypes';
import { isShotAlight } from '../ground/flames';
import { byId, cellOf } from '../lookup';
import { leastCost } from '../movement/stepCost';
import { rangeBetween } from '../terrain/range';
import type { Enemy } from '../units';
import { harmWith, isShieldedFrom } from './edges';
import { applyStatus, inflict } from './harm';
import { canHit, liveWeaponOf } from './reach';

/** Weights that put a kill before a striker, and either before more damage, and that before nearness. */
const PRIORITY = { kill: 2000, striker: 1000, perEnemyHit: 4000, perDamage: 30 };

function harmFrom(
  battle: Battle,
  building: Building,
  weapon: WeaponDef,
  at: Point,
  enemy: Enemy,
): Harm {
  const damage = samePoint(at, enemy) ? weapon.damage : (weapon.edgeDamage ?? weapon.damage);
  const shielded = weapon.missile === 'arrow' && isShieldedFrom(battle, enemy, building);
  return { ...harmWith(damage, 'weapon', shielded ? ['shield'] : []), missile: weapon.missile };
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

/** Keeps count of the health that earlier shots of a volley will leave. */
type HealthLeft = Map<Enemy, number>;

function planShot(battle: Battle, building: Building, healthLeft: HealthLeft): Shot | undefined {
  const weapon = liveWeaponOf(battle, building);
  if (!weapon) return undefined;
  const left = (enemy: Enemy): number => healthLeft.get(enemy) ?? enemy.health;
  const damageTo = (enemy: Enemy, at: Point): number =>
    harmInForce(battle, {
      harm: harmFrom(battle, building, weapon, at, enemy),
      victim: enemy,
      source: building,
    }).amount;
  const worth = (enemy: Enemy, at: Point): number => {
    const damage = damageTo(enemy, at);
    if (damage === 0) return 0;
    return (
      PRIORITY.perEnemyHit +
      (damage >= left(enemy) ? PRIORITY.kill : 0) +
      (enemy.mark ? PRIORITY.striker : 0) +
      damage * PRIORITY.perDamage
    );
  };
  const targets = battle.enemies.filter(
    (enemy) => left(enemy) > 0 && canHit(weapon, enemyStats(battle, enemy)),
  );
  const choice = leastBy(
    choicesOf(battle, building, weapon, targets),
    ({ at, hit }) => leastCost(at, building) - sumOf(hit, (enemy) => worth(enemy, at)),
  );
  if (!choice) return undefined;
  for (const enemy of choice.hit) healthLeft.set(enemy, left(enemy) - damageTo(enemy, choice.at));
  return { building: building.id, at: choice.at, targets: choice.hit.map(({ id }) => id) };
}

/** What the weapons would fire at if the turn ended now. None shoots at an enemy already done for. */
export function planShots(battle: Battle): Shot[] {
  const healthLeft: HealthLeft = new Map();
  return battle.buildings.flatMap((building) => planShot(battle, building, healthLeft) ?? []);
}

/** Shots are in the air together, so one lands even if its weapon falls, or its target is moved, by another. */
export function landShots(combat: Combat, shots: readonly Shot[]): void {
  const { battle } = combat;
  const landings = shots.flatMap(({ building: id, at, targets }) => {
    const building = byId(battle.buildings, id);
    const weapon = building && buildingStats(battle, building).weapon;
    if (!building || !weapon) return [];
    const victims = targets.flatMap((target) => byId(battle.enemies, target) ?? []);
    const blows = victims.map((enemy) => ({
      enemy,
      harm: harmFrom(battle, building, weapon, at, enemy),
      isAlight: isShotAlight(battle, weapon.missile, middleOf(building), enemy),
    }));
    return { building, at, victims, blows };
  });
  for (const { building, at, victims, blows } of landings) {
    for (const { enemy, harm, isAlight } of blows) {
      if (isAlight) applyStatus(combat, enemy, 'burning');
      inflict(combat, enemy, harm, building);
    }
    combat.fire('fired', { subject: building, at, victims });
  }
}

const SNAP_SHOT_TICKS = 8;

export function shootOutOfTurn(combat: Combat, building: Building, target?: Enemy): void {
  const { battle, events } = combat;
  const missile = liveWeaponOf(battle, building)?.missile;
  const shot = target
    ? { building: building.id, at: cellOf(target), targets: [target.id] }
    : planShot(battle, building, new Map());
  if (!missile || !shot) return;
  events.push(
    { type: 'aimed', building: building.id },
    {
      type: 'shot',
      shooter: building.id,
      missile,
      from: middleOf(building),
      to: shot.at,
      ticks: SNAP_SHOT_TICKS,
    },
  );
  landShots(combat, [shot]);
}
