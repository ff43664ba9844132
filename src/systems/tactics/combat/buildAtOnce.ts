import type { Point } from '../../core/point';
import { addEffect } from '../../effects/held';
import { plotAt } from '../building/footprint';
import { groundRefusal } from '../building/placement';
import { addBuilding } from '../building/works';
import type { BuildingKind } from '../content/buildings';
import type { Combat } from '../effects/combat';
import { fullHealthOf } from '../effects/stats';
import { fighterAt } from '../lookup';

/** Puts up a building at night, free and finished, if there is room. `effect` says how long it lasts. */
export function buildAtOnce(
  { battle, events }: Combat,
  kind: BuildingKind,
  at: Point,
  effect: 'strewn' | 'makeshift',
): void {
  const plot = plotAt(kind, at, 0);
  if (groundRefusal(battle.board, plot) || fighterAt(battle, at)) return;
  const building = addBuilding(battle, plot, true);
  addEffect(building, { id: effect, stacks: 1 });
  building.health = fullHealthOf(battle, building);
  events.push({ type: 'built', building });
}
