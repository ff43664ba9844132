import { removeItem } from '../../core/lists';
import type { Battle, Beat } from '../battle';
import { strikeAtPassingEnemy } from '../combat/freeStrikes';
import { flowFieldsOf } from '../combat/hordePaths';
import { marchingOrder, planMoves } from '../combat/hordePlan';
import { targetOf } from '../combat/marks';
import { furyOf } from '../combat/strikes';
import { enterCell, springPlates } from '../combat/traps';
import { createCombat } from '../effects/createCombat';
import { enemyStats } from '../effects/stats';
import type { Events } from '../events';
import { byId, hordeOf } from '../lookup';
import { beginStep, faceAtOnce } from '../movement/body';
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
  if (furyOf(battle) === 0) return false;
  const approach = flowFieldsOf(battle);
  return hordeOf(battle).every(
    (enemy) => enemy.stalled && !targetOf(battle, enemy, approach(enemy)),
  );
}

/** Lands the boats, and gives the ids of the horde in the order that it is to be planned. */
function muster(battle: Battle, events: Events): number[] {
  landArrivals(battle, events);
  const approach = flowFieldsOf(battle);
  // One that has been shoved where it can never reach the keep gives up, or the night would not end.
  const stranded = hordeOf(battle).filter((enemy) => approach(enemy).costFrom(enemy) === Infinity);
  for (const enemy of stranded) withdraw(battle, enemy, events);
  return marchingOrder(battle).map(({ id }) => id);
}

function setOff(battle: Battle, events: Events): void {
  const isAnyHeld = battle.enemies.some((enemy) => !enemyStats(battle, enemy).moves);
  createCombat(battle, events).fireForAll('hordeSetOff');
  if (!isAnyHeld && isDeadlocked(battle))
    for (const enemy of hordeOf(battle)) withdraw(battle, enemy, events);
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
