import { headingTo, offsetBy, stepAlong } from '../../core/compass';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { removeBuilding } from '../building/works';
import type { Combat } from '../effects/combat';
import { buildingAt, cellOf, enemyAt, isBarrel, isEmptyCell } from '../lookup';
import { heightOver } from '../terrain/range';
import type { Enemy, Hero } from '../units';
import { inflict, spillAround } from './harm';

/** How many cells further than an enemy a barrel rolls. */
const ROLL_BONUS = 2;
const BARREL_DAMAGE = 2;

export function barrelsOn(battle: Battle, cells: readonly Point[]): Building[] {
  return cells.flatMap((cell) => buildingAt(battle, cell) ?? []).filter(isBarrel);
}

/** It rolls over open ground, never uphill, and breaks where it stops or on whatever stops it. */
export function rollBarrel(combat: Combat, barrel: Building, hero: Hero, shove: number): void {
  const { battle, events } = combat;
  const step = stepAlong(headingTo(hero, barrel));
  const from = cellOf(barrel);
  let to = from;
  let bumped: Enemy | undefined;
  for (let left = shove + ROLL_BONUS; left > 0; left--) {
    const next = offsetBy(to, step);
    if (heightOver(battle.board, next, to) > 0) break;
    bumped = enemyAt(battle, next);
    if (!bumped && !isEmptyCell(battle, next)) break;
    to = next;
    if (bumped) break;
  }
  removeBuilding(battle, barrel);
  barrel.health = 0;
  events.push(
    { type: 'rolled', building: barrel.id, from, to },
    { type: 'destroyed', building: { ...barrel, ...to } },
  );
  spillAround(combat, to);
  if (bumped) inflict(combat, bumped, { amount: BARREL_DAMAGE, cause: 'collision' }, hero);
}
