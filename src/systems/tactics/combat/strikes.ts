import type { Battle } from '../battle';
import { ENEMIES } from '../content/enemies';
import type { Events, Harm } from '../events';
import { cellOf } from '../lookup';
import type { Enemy } from '../units';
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
  const { siege = 0, range } = ENEMIES[enemy.kind];
  const damage = strikeDamage(battle, enemy) + (isBuilding(victim) ? siege : 0);
  return harmWith(damage, 'strike', range ? [] : heightEdge(battle, enemy, victim));
}

/** The marked strike lands on whoever is there now. */
export function resolveStrike(battle: Battle, enemy: Enemy, events: Events): void {
  const cells = markedCells(battle, enemy);
  enemy.mark = null;
  if (ENEMIES[enemy.kind].bursts) {
    slay(battle, enemy, 'burst', events);
    return;
  }
  events.push({ type: 'struck', enemy: enemy.id, at: cellOf(enemy), cells });
  for (const victim of victimsOn(battle, cells)) {
    inflict(battle, victim, strikeHarm(battle, enemy, victim), events);
  }
}
