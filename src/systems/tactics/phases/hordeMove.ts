import { removeItem } from '../../core/lists';
import { samePoint, type Point } from '../../core/point';
import type { Battle, Beat } from '../battle';
import { flowFieldsOf } from '../combat/flowFields';
import { strikeAtPassingEnemy } from '../combat/freeStrikes';
import { marchingOrder, planMoves } from '../combat/hordePlan';
import { targetOf } from '../combat/marks';
import { furyOf } from '../combat/strikes';
import { enterCell, springPlates } from '../combat/traps';
import { tunnelEnd } from '../combat/tunnels';
import { createCombat } from '../effects/createCombat';
import { battleStats, enemyStats } from '../effects/stats';
import type { Events } from '../events';
import { byId, cellOf, hordeOf, isEmptyCell } from '../lookup';
import { beginStep, displace, faceAtOnce } from '../movement/body';
import { nearestCell } from '../movement/paths';
import { budgetFor } from '../movement/stepCost';
import type { Enemy } from '../units';
import { landArrivals } from './landing';

/** How long any enemy takes over a whole move, so that the horde arrives together. */
const MOVE_TICKS = 66;
const MARCH_TICKS = 33;
/** How many enemies are planned for in one tick, so that a great horde stalls no frame. */
export const ENEMIES_A_TICK = 16;

export function withdraw(battle: Battle, enemy: Enemy, events: Events): void {
  removeItem(battle.enemies, enemy);
  events.push({ type: 'withdrew', enemy });
}

/** Late in a last night, a horde that can neither move nor strike gives up, or it would not end. */
function isDeadlocked(battle: Battle): boolean {
  if (furyOf(battle) === 0 || battle.shifts.length > 0) return false;
  const approach = flowFieldsOf(battle);
  return hordeOf(battle).every(
    (enemy) => enemy.stalled && !targetOf(battle, enemy, approach(enemy)),
  );
}

/** Moves an enemy to the nearest cell that suits it, if there is one, and says whether it has. */
function digOut(
  battle: Battle,
  enemy: Enemy,
  suits: (cell: Point) => boolean,
  events: Events,
): boolean {
  const to = nearestCell(battle, enemy, (cell) => isEmptyCell(battle, cell) && suits(cell));
  if (!to) return false;
  events.push({ type: 'burrowed', kind: enemy.kind, from: cellOf(enemy), to });
  displace(enemy, to);
  return true;
}

/** One with no way to the keep waits for shifted ground to settle. Else it digs out or leaves, or the night would not end. */
function freeStranded(battle: Battle, events: Events): void {
  if (battle.shifts.length > 0) return;
  const approach = flowFieldsOf(battle);
  for (const enemy of hordeOf(battle)) {
    const hasWay = (cell: Point): boolean => approach(enemy).costFrom(cell) < Infinity;
    if (hasWay(enemy)) continue;
    const digs = enemyStats(battle, enemy).boss || battleStats(battle).digsOut;
    if (!digs || !digOut(battle, enemy, hasWay, events)) withdraw(battle, enemy, events);
  }
}

/** The rest of a deadlocked horde leaves, but a boss comes up beside the keep. */
function breakDeadlock(battle: Battle, events: Events): void {
  for (const enemy of hordeOf(battle)) {
    const end =
      enemyStats(battle, enemy).boss &&
      tunnelEnd(battle, enemy, (cell) => isEmptyCell(battle, cell));
    if (!end || !digOut(battle, enemy, (cell) => samePoint(cell, end), events))
      withdraw(battle, enemy, events);
  }
}

/** Lands the boats, and gives the ids of the horde in the order that it is to be planned. */
function muster(battle: Battle, events: Events): number[] {
  landArrivals(battle, events);
  freeStranded(battle, events);
  return marchingOrder(battle).map(({ id }) => id);
}

function setOff(battle: Battle, events: Events): void {
  const isAnyHeld = battle.enemies.some((enemy) => !enemyStats(battle, enemy).moves);
  createCombat(battle, events).fireForAll('hordeSetOff');
  if (!isAnyHeld && isDeadlocked(battle)) breakDeadlock(battle, events);
  for (const enemy of battle.enemies) faceAtOnce(enemy, enemy.path[0] ?? enemy);
}

export function playHordeMove(
  battle: Battle,
  beat: Extract<Beat, { kind: 'hordeMove' }>,
  events: Events,
): boolean {
  if (battle.beatTicks === 0) beat.unplanned = muster(battle, events);
  if (beat.unplanned) {
    const ids = beat.unplanned.splice(0, ENEMIES_A_TICK);
    planMoves(
      battle,
      ids.flatMap((id) => byId(battle.enemies, id) ?? []),
    );
    if (beat.unplanned.length > 0) return false;
    delete beat.unplanned;
    setOff(battle, events);
  }

  const ticks = battle.marching ? MARCH_TICKS : MOVE_TICKS;
  for (const enemy of [...battle.enemies]) {
    const { step } = enemy;
    if (step && !step.forced && step.elapsed === step.duration - 1)
      enterCell(createCombat(battle, events), enemy);
    const next = step ? undefined : enemy.path.shift();
    if (!next) continue;
    strikeAtPassingEnemy(battle, enemy, next, events);
    if (enemy.health <= 0) continue;
    beginStep(battle.board, enemy, next, ticks / budgetFor(enemyStats(battle, enemy).speed));
  }
  const isStill = (): boolean =>
    battle.enemies.every((enemy) => !enemy.step && enemy.path.length === 0);
  if (!beat.hasSettled && isStill()) {
    beat.hasSettled = true;
    springPlates(createCombat(battle, events));
  }
  return isStill();
}
