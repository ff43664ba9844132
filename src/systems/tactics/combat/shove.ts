import { offsetBy } from '../../core/compass';
import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { ENEMIES } from '../content/enemies';
import type { Events, Harm } from '../events';
import { cellOf, enemyAt, fighterAt } from '../lookup';
import { displace } from '../movement/body';
import { cellAt } from '../terrain/board';
import { heightOver } from '../terrain/range';
import type { Enemy } from '../units';
import { inflict } from './harm';
import { springTrap, trapAt } from './traps';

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
      if (ENEMIES[enemy.kind].heavy) break;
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

export function shove(
  battle: Battle,
  enemy: Enemy,
  step: Point,
  cells: number,
  events: Events,
): void {
  const from = cellOf(enemy);
  const { to, harm, bumped } = tumble(battle, enemy, step, cells);
  const moves = !samePoint(from, to);
  if (moves) {
    displace(enemy, to);
    events.push({ type: 'shoved', enemy: enemy.id, from, to });
  }
  if (harm) inflict(battle, enemy, harm, events);
  if (bumped) inflict(battle, bumped, COLLISION, events);
  if (moves) springTrap(battle, enemy, events);
}
