import { samePoint } from '../../systems/core/point';
import type { Building } from '../../systems/tactics/building/building';
import { aimRefusal } from '../../systems/tactics/combat/heroActions';
import { isActionKind } from '../../systems/tactics/content/actions';
import { actionStats, heroStats } from '../../systems/tactics/effects/stats';
import { barrelsOf } from '../../systems/tactics/lookup';
import { reachableCells } from '../../systems/tactics/movement/paths';
import type { Enemy } from '../../systems/tactics/units';
import { blowsOf, readyFor } from './heroOptions';
import type { Parts } from './parts';

/** Whom else the blow that is being previewed could be aimed at. In a crowd, a finger cannot reach those behind. */
export function nextTarget({
  controller,
  selection,
  orders,
}: Parts<'controller' | 'selection' | 'orders'>): Enemy | Building | undefined {
  const { battle } = controller;
  const { hero } = selection;
  const { plan, queued, aiming } = orders;
  if (!hero || !plan || !isActionKind(plan.deed)) return undefined;
  const action = aiming ?? heroStats(battle, hero).attack;
  const stats = actionStats(battle, hero, action);
  if (stats.range === 0 || stats.damage === 0) return undefined;

  const ready = readyFor(battle, hero, action) ?? hero;
  const stands = [queued.at(-1) ?? hero, ...reachableCells(battle, ready, queued)];
  // With nothing aimed, a tap may mean an ability, which reaches others.
  const blows = aiming ? undefined : blowsOf(battle, hero, queued);
  const things = [...battle.enemies, ...barrelsOf(battle)];
  const index = things.findIndex((thing) => samePoint(thing, plan.at));
  return [...things.slice(index + 1), ...things.slice(0, Math.max(0, index))].find(
    (each) =>
      blows?.has(each.id) === true ||
      stands.some((stand) => !aimRefusal(battle, stand, stats, each)),
  );
}
