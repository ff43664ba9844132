import { headingTo, shortTurn } from '../../core/compass';
import { clamp, wrapWhole } from '../../core/numbers';
import { pointBetween, samePoint, type Point } from '../../core/point';
import { cellOf } from '../lookup';
import { cellAt, type Board } from '../terrain/board';
import type { PoseName, Timed, Unit } from '../units';
import { terrainCost } from './stepCost';

/** 300° a second. */
const DEGREES_PER_TICK = 5;
const SLIDE_TICKS = 14;
const SWING_TICKS = 48;

export function turnToward(unit: Unit, heading: number): void {
  const turn = clamp(shortTurn(unit.facing, heading), -DEGREES_PER_TICK, DEGREES_PER_TICK);
  unit.facing = wrapWhole(unit.facing + turn, 360);
}

export function faceAtOnce(unit: Unit, toward: Point): void {
  if (!samePoint(unit, toward)) unit.facing = headingTo(unit, toward);
}

/** Starts a step onto a neighbouring cell. Dear steps take longer. */
export function beginStep(board: Board, unit: Unit, to: Point, ticksPerHalfCell: number): void {
  const cost = terrainCost(cellAt(board, unit), cellAt(board, to), headingTo(unit, to) / 45);
  const duration = Math.max(1, Math.round(cost * ticksPerHalfCell));
  unit.step = { from: cellOf(unit), elapsed: 0, duration, forced: false };
  unit.x = to.x;
  unit.y = to.y;
}

/** Moves a unit that has no say in it. It is on the new cell at once, and is seen to slide there. */
export function displace(unit: Unit, to: Point): void {
  unit.step = { from: positionOf(unit), elapsed: 0, duration: SLIDE_TICKS, forced: true };
  unit.x = to.x;
  unit.y = to.y;
}

export function beginPose(unit: Unit, name: PoseName, duration: number): void {
  unit.pose = { name, elapsed: 0, duration };
}

/** Plays a tick of whatever step and pose the unit is in. */
export function advanceBody(unit: Unit): void {
  if (unit.step && !unit.step.forced) turnToward(unit, headingTo(unit.step.from, unit));
  unit.step = advanced(unit.step);
  unit.pose = advanced(unit.pose);
}

function advanced<T extends Timed>(timed: T | null): T | null {
  return timed && ++timed.elapsed < timed.duration ? timed : null;
}

/** Where it is between cells. */
export function positionOf(unit: Unit): Point {
  const { step } = unit;
  return step ? pointBetween(step.from, unit, step.elapsed / step.duration) : cellOf(unit);
}

/** How far through a swing of its tool a worker is. The blow lands at 0.5, and no two keep time. */
export function swingPhase(battleTicks: number, { id }: Unit): number {
  return ((battleTicks + id * 7) % SWING_TICKS) / SWING_TICKS;
}
