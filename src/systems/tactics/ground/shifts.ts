// Cells that a hero has raised or sunk. Each goes back when the next round ends.

import { offsetBy } from '../../core/compass';
import { removeItem } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle, Shift } from '../battle';
import { enemyStats } from '../effects/stats';
import type { Events } from '../events';
import { cellOf } from '../lookup';
import { cellAt, withCells } from '../terrain/board';
import { atArmsLength } from '../terrain/range';

/** A cliff, which only a climber can take. */
export const SHIFT_LEVELS = 2;
const ROUND_ENDS = 2;

export function shiftAt({ shifts }: Battle, at: Point): Shift | undefined {
  return shifts.find((shift) => samePoint(shift, at));
}

/** Level ground with nothing built on it, where no boat lands. Someone may stand there. */
export function canShift(battle: Battle, at: Point): boolean {
  const { passage, ramp, building } = cellAt(battle.board, at);
  return (
    passage === 'all' &&
    ramp === null &&
    building === null &&
    !shiftAt(battle, at) &&
    !battle.landings.some((landing) => samePoint(landing, at))
  );
}

function setLevel(battle: Battle, at: Point, level: number, events: Events): void {
  const by = level - cellAt(battle.board, at).level;
  battle.board = withCells(battle.board, [at], { level, height: level });
  events.push({ type: 'groundShifted', at: cellOf(at), by });
}

/** Nothing sinks below the sea. */
export function shiftGround(battle: Battle, at: Point, by: number, events: Events): void {
  const { level } = cellAt(battle.board, at);
  battle.shifts.push({ ...cellOf(at), level, left: ROUND_ENDS });
  setLevel(battle, at, Math.max(0, level + by), events);
  for (const enemy of battle.enemies) {
    const { range, climbs } = enemyStats(battle, enemy);
    const target = enemy.mark && offsetBy(enemy, enemy.mark);
    const isParted =
      target &&
      (samePoint(enemy, at) || samePoint(target, at)) &&
      !atArmsLength(battle.board, enemy, target);
    if (isParted && range === 0 && !climbs) enemy.mark = null;
  }
}

function restore(battle: Battle, shift: Shift, events: Events): void {
  removeItem(battle.shifts, shift);
  setLevel(battle, shift, shift.level, events);
}

/** At a round's end. */
export function settleGround(battle: Battle, events: Events): void {
  for (const shift of [...battle.shifts]) if (--shift.left === 0) restore(battle, shift, events);
}

export function levelGround(battle: Battle, events: Events): void {
  for (const shift of [...battle.shifts]) restore(battle, shift, events);
}
