import type { Battle } from '../battle';
import { BUILDINGS } from '../content/buildings';
import { ENEMIES } from '../content/enemies';
import type { Events, Harm } from '../events';
import { cellOf } from '../lookup';
import type { Enemy } from '../units';
import { finishCharge, freeze, raiseShamblers } from './bosses';
import { harmWith, heightEdge } from './edges';
import { inflict, isBuilding, slay, victimsOn, type Victim } from './harm';
import { markedCells } from './marks';

/** After this round the horde hits harder each round, so that not even a shrine makes a stalemate. */
const LAST_CALM_ROUND = 12;

export function furyOf(battle: Battle): number {
  return Math.max(0, battle.round - LAST_CALM_ROUND);
}

export function strikeDamage(battle: Battle, enemy: Enemy): number {
  return ENEMIES[enemy.kind].damage + furyOf(battle);
}

/** The enemies that will strike, in the order that they will. */
export function strikeOrder(battle: Battle): Enemy[] {
  return battle.enemies.filter((enemy) => enemy.mark !== null);
}

export function strikeHarm(battle: Battle, enemy: Enemy, victim: Victim): Harm {
  const { siege = 0, range, boss, charges } = ENEMIES[enemy.kind];
  if (charges && isBuilding(victim) && BUILDINGS[victim.kind].rampart)
    return { amount: victim.health, cause: 'strike' };
  const damage = strikeDamage(battle, enemy) + (isBuilding(victim) ? siege : 0);
  return harmWith(damage, 'strike', range || boss ? [] : heightEdge(battle, enemy, victim));
}

/** The marked strike lands on whoever is there now. */
export function resolveStrike(battle: Battle, enemy: Enemy, events: Events): void {
  const cells = markedCells(battle, enemy);
  const { mark } = enemy;
  const { bursts, freezes, charges } = ENEMIES[enemy.kind];
  enemy.mark = null;
  if (bursts) {
    slay(battle, enemy, 'burst', events);
    return;
  }
  events.push({ type: 'struck', enemy: enemy.id, at: cellOf(enemy), cells });
  for (const victim of victimsOn(battle, cells)) {
    inflict(battle, victim, strikeHarm(battle, enemy, victim), events);
    if (freezes && isBuilding(victim)) freeze(victim, events);
  }
  raiseShamblers(battle, enemy, cells, events);
  if (charges && mark && enemy.health > 0) finishCharge(battle, enemy, mark, cells, events);
}
