import { headingTo, offsetBy, stepAlong } from '../../core/compass';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { structureOf } from '../content/buildings';
import type { Combat } from '../effects/combat';
import type { Harm } from '../effects/harmTypes';
import { enemyStats } from '../effects/stats';
import type { ActionStats } from '../effects/statTypes';
import { patchAt } from '../ground/patches';
import { buildingAt, cellOf, enemyAt, fighterAt, isHordeWalking } from '../lookup';
import { displace } from '../movement/body';
import { cellAt } from '../terrain/board';
import { heightOver } from '../terrain/range';
import type { Enemy } from '../units';
import type { Victim } from '../victim';
import { applyStatus, inflict } from './harm';
import { enterCell, trapAt } from './traps';

const COLLISION: Harm = { amount: 2, cause: 'collision' };

export interface Tumble {
  readonly to: Point;
  readonly harm?: Harm;
  /** The cell that stopped it. */
  readonly against?: Point;
}

/** Follows a shove cell by cell, until something stops it. Cells of ice do not count toward its length. */
export function tumble(
  battle: Battle,
  enemy: Pick<Enemy, 'x' | 'y' | 'kind' | 'health' | 'effects'>,
  step: Point,
  cells: number,
): Tumble {
  const { board } = battle;
  const { drowns, flies } = enemyStats(battle, enemy);
  let at = cellOf(enemy);
  for (let left = cells; left > 0;) {
    const next = offsetBy(at, step);
    const { ground, passage } = cellAt(board, next);
    const drop = heightOver(board, at, next);
    if (ground === 'water' && drop >= 0) {
      if (!drowns) break;
      return { to: next, harm: { amount: enemy.health, cause: 'water' } };
    }
    if (passage !== 'all' || drop <= -1 || fighterAt(battle, next))
      return { to: at, harm: COLLISION, against: next };
    if (drop >= 2 && !flies)
      return { to: next, harm: { amount: Math.floor(drop) + 1, cause: 'fall' } };
    at = next;
    if (!flies && trapAt(battle, at)) break;
    if (flies || patchAt(battle, at)?.kind !== 'iced') left--;
  }
  return { to: at };
}

/** A barrel breaks, and a brazier burns. Any other building is too solid to mind. */
function crashInto(combat: Combat, enemy: Enemy, building: Building): void {
  const { spills, flame } = structureOf(building.kind);
  if (spills) inflict(combat, building, COLLISION);
  if (flame && building.built) applyStatus(combat, enemy, 'burning');
}

/** Where an action that is aimed at a cell sends an enemy that it hits. */
export function tumbleBy(
  battle: Battle,
  hero: Point,
  { shove: cells, force }: ActionStats,
  at: Point,
  enemy: Enemy,
): Tumble {
  const along = (from: Point, to: Point, most = cells): Tumble =>
    tumble(battle, enemy, stepAlong(headingTo(from, to)), most);
  const stepsTo = (to: Point): number =>
    Math.max(Math.abs(to.x - enemy.x), Math.abs(to.y - enemy.y));
  switch (force) {
    case 'away':
      return along(hero, enemy);
    case 'toward':
      return along(enemy, hero, Math.min(cells, stepsTo(hero) - 1));
    case 'inward':
      return along(enemy, at, Math.min(cells, stepsTo(at)));
    case 'outward':
      return along(samePoint(at, enemy) ? hero : at, enemy);
    case 'over': {
      const thrown = tumble(
        battle,
        { ...enemy, ...cellOf(hero) },
        stepAlong(headingTo(enemy, hero)),
        cells,
      );
      // With no room behind the hero, it is dashed against what is there and falls back.
      return samePoint(thrown.to, hero) ? { ...thrown, to: cellOf(enemy) } : thrown;
    }
  }
}

/** Pushes an enemy straight away from a place. */
export function shove(
  combat: Combat,
  enemy: Enemy,
  awayFrom: Point,
  cells: number,
  source?: Victim,
): void {
  applyTumble(
    combat,
    enemy,
    tumble(combat.battle, enemy, stepAlong(headingTo(awayFrom, enemy)), cells),
    source,
  );
}

/** Moves an enemy to the end of a tumble, with all that comes of it. */
export function applyTumble(
  combat: Combat,
  enemy: Enemy,
  { to, harm, against }: Tumble,
  source?: Victim,
): void {
  const { battle, events } = combat;
  if (enemy.health <= 0 || enemyStats(battle, enemy).rooted || isHordeWalking(battle)) return;
  const from = cellOf(enemy);
  const bumped = against && enemyAt(battle, against);
  const building = against && buildingAt(battle, against);
  const moves = !samePoint(from, to);
  if (moves) {
    displace(enemy, to);
    events.push({ type: 'shoved', enemy: enemy.id, from, to });
  }
  if (harm) inflict(combat, enemy, harm, source);
  if (bumped) inflict(combat, bumped, COLLISION, source);
  if (building) crashInto(combat, enemy, building);
  if (moves) enterCell(combat, enemy);
  combat.fire('shoved', { subject: enemy, from, bumped, source });
}
