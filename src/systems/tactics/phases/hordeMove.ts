import { removeItem } from '../../core/lists';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { strikeAtPassingEnemy } from '../combat/freeStrikes';
import { planHordeMove } from '../combat/hordePlan';
import { approachesOf } from '../combat/hordeRoutes';
import { springTrap } from '../combat/traps';
import { ENEMIES } from '../content/enemies';
import type { Events } from '../events';
import { fighterAt, hordeOf } from '../lookup';
import { beginStep, faceAtOnce } from '../movement/body';
import { nearestCell } from '../movement/routes';
import { budgetFor } from '../movement/stepCost';
import { addEnemy } from '../muster';
import { cellAt } from '../terrain/board';
import { regionAt } from '../terrain/regions';
import type { Enemy } from '../units';

/** How long any enemy takes over a whole move, so that the horde arrives together. */
const MOVE_TICKS = 66;

export function withdraw(battle: Battle, enemy: Enemy, events: Events): void {
  removeItem(battle.enemies, enemy);
  events.push({ type: 'withdrew', enemy });
}

/** Lands those that are due. One that finds no room waits in its boat for the next round. */
function landArrivals(battle: Battle, events: Events): void {
  const wave = battle.waves[battle.day - 1] ?? [];
  for (const arrival of wave.filter(({ round }) => round <= battle.round)) {
    const landing = battle.landings[arrival.landing];
    if (!landing) continue;
    const isFree = (cell: Point): boolean =>
      cellAt(battle.board, cell).passage === 'all' &&
      regionAt(battle.board, cell) === regionAt(battle.board, landing) &&
      !fighterAt(battle, cell);
    const at = nearestCell(battle, landing, isFree);
    if (!at) continue;
    removeItem(wave, arrival);
    events.push({ type: 'landed', enemy: addEnemy(battle, arrival.kind, at, arrival.landing) });
  }
}

function beginHordeMove(battle: Battle, events: Events): void {
  landArrivals(battle, events);
  const approach = approachesOf(battle);
  // One that has been shoved where it can never reach the keep gives up, or the night would not end.
  const stranded = hordeOf(battle).filter(
    (enemy) => approach(enemy.kind).costFrom(enemy) === Infinity,
  );
  for (const enemy of stranded) withdraw(battle, enemy, events);
  planHordeMove(battle);
  for (const enemy of battle.enemies) faceAtOnce(enemy, enemy.path[0] ?? enemy);
}

export function playHordeMove(battle: Battle, events: Events): boolean {
  if (battle.beatTicks === 0) beginHordeMove(battle, events);
  for (const enemy of [...battle.enemies]) {
    const { step } = enemy;
    if (step && !step.forced && step.elapsed === step.duration - 1)
      springTrap(battle, enemy, events);
    const next = step ? undefined : enemy.path.shift();
    if (!next) continue;
    strikeAtPassingEnemy(battle, enemy, next, events);
    if (enemy.health <= 0) continue;
    beginStep(battle.board, enemy, next, MOVE_TICKS / budgetFor(ENEMIES[enemy.kind].speed));
  }
  return battle.enemies.every((enemy) => !enemy.step && enemy.path.length === 0);
}
