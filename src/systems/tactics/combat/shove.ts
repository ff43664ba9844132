import { headingTo, offsetBy, stepAlong } from '../../core/compass';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import type { Combat } from '../effects/combat';
import { enemyStats } from '../effects/stats';
import type { Harm } from '../events';
import { cellOf, enemyAt, fighterAt } from '../lookup';
import { displace } from '../movement/body';
import { cellAt } from '../terrain/board';
import { heightOver } from '../terrain/range';
import type { Enemy } from '../units';
import type { Victim } from '../victim';
import { inflict } from './harm';
import { enterCell, trapAt } from './traps';

const COLLISION: Harm = { amount: 1, cause: 'collision' };

interface Tumble {
  readonly to: Point;
  readonly harm?: Harm;
  readonly bumped?: Enemy;
}

/** Follows a shove cell by cell, until something stops it. */
function tumble(battle: Battle, enemy: Enemy, step: Point, cells: number): Tumble {
  const { board } = battle;
  let at = cellOf(enemy);
  for (let moved = 0; moved < cells; moved++) {
    const next = offsetBy(at, step);
    const { ground, passage } = cellAt(board, next);
    const drop = heightOver(board, at, next);
    if (ground === 'water' && drop >= 0) {
      if (!enemyStats(battle, enemy).drowns) break;
      return { to: next, harm: { amount: enemy.health, cause: 'water' } };
    }
    if (passage !== 'all' || drop <= -1 || fighterAt(battle, next)) {
      return { to: at, harm: COLLISION, bumped: enemyAt(battle, next) };
    }
    if (drop >= 2) return { to: next, harm: { amount: Math.floor(drop) + 1, cause: 'fall' } };
    at = next;
    if (trapAt(battle, at)) break;
  }
  return { to: at };
}

/** Pushes an enemy straight away from a place. */
export function shove(
  combat: Combat,
  enemy: Enemy,
  awayFrom: Point,
  cells: number,
  source?: Victim,
): void {
  const { battle, events } = combat;
  if (enemy.health <= 0 || enemyStats(battle, enemy).rooted) return;
  const from = cellOf(enemy);
  const { to, harm, bumped } = tumble(battle, enemy, stepAlong(headingTo(awayFrom, enemy)), cells);
  const moves = !samePoint(from, to);
  if (moves) {
    displace(enemy, to);
    events.push({ type: 'shoved', enemy: enemy.id, from, to });
  }
  if (harm) inflict(combat, enemy, harm, source);
  if (bumped) inflict(combat, bumped, COLLISION, source);
  if (moves) enterCell(combat, enemy);
  combat.fire('shoved', { subject: enemy, from, bumped, source });
}
