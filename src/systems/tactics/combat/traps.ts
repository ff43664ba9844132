import type { Point } from '../../core/point';
import type { Battle, Building } from '../battle';
import { isTrap } from '../content/buildings';
import type { Combat } from '../effects/combat';
import { buildingStats } from '../effects/stats';
import { buildingAt } from '../lookup';
import type { Enemy } from '../units';
import { destroy, inflict } from './harm';

export function trapAt(battle: Battle, at: Point): Building | undefined {
  const building = buildingAt(battle, at);
  return building?.built && isTrap(building.kind) ? building : undefined;
}

/** An enemy has just come onto its cell, and springs any trap there. */
export function enterCell(combat: Combat, enemy: Enemy): void {
  const { battle, events } = combat;
  const trap = trapAt(battle, enemy);
  if (trap && enemy.health > 0) {
    events.push({ type: 'aimed', building: trap.id });
    inflict(combat, enemy, { amount: buildingStats(battle, trap).trap ?? 0, cause: 'trap' }, trap);
    if (--trap.health === 0) destroy(battle, trap, events);
  }
  if (enemy.health > 0) combat.fire('entered', { subject: enemy });
}
