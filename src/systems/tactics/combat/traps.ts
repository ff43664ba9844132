import type { Point } from '../../core/point';
import type { Battle, Building } from '../battle';
import { BUILDINGS } from '../content/buildings';
import type { Events } from '../events';
import { buildingAt } from '../lookup';
import type { Enemy } from '../units';
import { destroy, inflict } from './harm';

export function trapAt(battle: Battle, at: Point): Building | undefined {
  const building = buildingAt(battle, at);
  return building?.built && BUILDINGS[building.kind].trap ? building : undefined;
}

/** Springs the trap, if any, on the cell that an enemy has just entered. */
export function springTrap(battle: Battle, enemy: Enemy, events: Events): void {
  const trap = trapAt(battle, enemy);
  if (!trap || enemy.health <= 0) return;
  events.push({ type: 'aimed', building: trap.id });
  inflict(battle, enemy, { amount: BUILDINGS[trap.kind].trap ?? 0, cause: 'trap' }, events);
  if (--trap.health === 0) destroy(battle, trap, events);
}
