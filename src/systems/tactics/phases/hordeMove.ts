import { removeItem } from '../../core/lists';
import type { Battle } from '../battle';
import { strikeAtPassingEnemy } from '../combat/freeStrikes';
import { planHordeMove } from '../combat/hordePlan';
import { flowFieldsOf } from '../combat/hordePaths';
import { targetOf } from '../combat/marks';
import { furyOf } from '../combat/strikes';
import { enterCell } from '../combat/traps';
import { createCombat } from '../effects/createCombat';
import { enemyStats } from '../effects/stats';
import type { Events } from '../events';
import { hordeOf } from '../lookup';
import { beginStep, faceAtOnce } from '../movement/body';
import { budgetFor } from '../movement/stepCost';
import type { Enemy } from '../units';
import { landArrivals } from './landing';

/** How long any enemy takes over a whole move, so that the horde arrives together. */
const MOVE_TICKS = 66;

export function withdraw(battle: Battle, enemy: Enemy, events: Events): void {
  removeItem(battle.enemies, enemy);
  events.push({ type: 'withdrew', enemy });
}

/** Late in a last night, a horde that can neither move nor strike gives up, or it would not end. */
function isDeadlocked(battle: Battle): boolean {
  if (furyOf(battle) === 0) return false;
  const approach = flowFieldsOf(battle);
  return hordeOf(battle).every(
    (enemy) => enemy.stalled && !targetOf(battle, enemy, approach(enemy)),
  );
}

function beginHordeMove(battle: Battle, events: Events): void {
  landArrivals(battle, events);
  const approach = flowFieldsOf(battle);
  // One that has been shoved where it can never reach the keep gives up, or the night would not end.
  const stranded = hordeOf(battle).filter((enemy) => approach(enemy).costFrom(enemy) === Infinity);
  for (const enemy of stranded) withdraw(battle, enemy, events);
  const isAnyHeld = battle.enemies.some((enemy) => !enemyStats(battle, enemy).moves);
  planHordeMove(battle);
  createCombat(battle, events).fireForAll('hordeSetOff');
  if (!isAnyHeld && isDeadlocked(battle))
    for (const enemy of hordeOf(battle)) withdraw(battle, enemy, events);
  for (const enemy of battle.enemies) faceAtOnce(enemy, enemy.path[0] ?? enemy);
}

export function playHordeMove(battle: Battle, events: Events): boolean {
  if (battle.beatTicks === 0) beginHordeMove(battle, events);
  for (const enemy of [...battle.enemies]) {
    const { step } = enemy;
    if (step && !step.forced && step.elapsed === step.duration - 1)
      enterCell(createCombat(battle, events), enemy);
    const next = step ? undefined : enemy.path.shift();
    if (!next) continue;
    strikeAtPassingEnemy(battle, enemy, next, events);
    if (enemy.health <= 0) continue;
    beginStep(battle.board, enemy, next, MOVE_TICKS / budgetFor(enemyStats(battle, enemy).speed));
  }
  return battle.enemies.every((enemy) => !enemy.step && enemy.path.length === 0);
}
