import { offsetBy, stepAcross } from '../../core/compass';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { isTrap, structureOf } from '../content/buildings';
import type { Combat } from '../effects/combat';
import { buildingStats, enemyStats } from '../effects/stats';
import { patchAt } from '../ground/patches';
import { buildingAt, cellOf, isHordeWalking } from '../lookup';
import type { Enemy } from '../units';
import { applyStatus, destroy, inflict } from './harm';

export function trapAt(battle: Battle, at: Point): Building | undefined {
  const building = buildingAt(battle, at);
  return building?.built && isTrap(building.kind) ? building : undefined;
}

/** A trap wears down before it throws, so two facing plates cannot bounce an enemy for ever. */
function spring(combat: Combat, trap: Building, enemy: Enemy): void {
  const { battle, events } = combat;
  const amount = buildingStats(battle, trap).trap ?? 0;
  const { throws } = structureOf(trap.kind);
  events.push({ type: 'aimed', building: trap.id });
  if (amount > 0) inflict(combat, enemy, { amount, cause: 'trap' }, trap);
  if (--trap.health === 0) destroy(combat, trap);
  combat.fire('sprung', { subject: trap, victim: enemy });
  if (throws) combat.shove(enemy, offsetBy(trap, stepAcross(trap.facing), -1), throws, trap);
}

/**
 * An enemy has just come onto its cell, and meets any fire or trap there. A plate holds one that
 * walks onto it until the horde is still, or it could be thrown to where another is going.
 */
export function enterCell(combat: Combat, enemy: Enemy): void {
  const { battle } = combat;
  if (enemy.health <= 0 || enemyStats(battle, enemy).flies) return;
  if (patchAt(battle, enemy)?.kind === 'burning') applyStatus(combat, enemy, 'burning');
  const trap = enemy.health > 0 && trapAt(battle, enemy);
  const at = cellOf(enemy);
  if (trap && !(structureOf(trap.kind).throws && isHordeWalking(battle)))
    spring(combat, trap, enemy);
  if (enemy.health > 0 && samePoint(at, enemy)) combat.fire('entered', { subject: enemy });
}

/** Throws those who have walked onto a plate. */
export function springPlates(combat: Combat): void {
  const { battle } = combat;
  const waiting = battle.enemies.flatMap((enemy) => {
    const trap = trapAt(battle, enemy);
    return trap && structureOf(trap.kind).throws && !enemyStats(battle, enemy).flies
      ? { enemy, trap }
      : [];
  });
  for (const { enemy, trap } of waiting)
    if (enemy.health > 0 && trap.health > 0 && samePoint(enemy, trap)) spring(combat, trap, enemy);
}
