import type { Battle } from '../battle';
import { ENEMIES } from '../content/enemies';
import type { Events } from '../events';
import { cellOf } from '../lookup';
import type { Enemy } from '../units';
import { harmWith, heightEdge } from './edges';
import { inflict, isBuilding, slay, victimsOn } from './harm';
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

/** The marked strike lands on whoever is there now. */
export function resolveStrike(battle: Battle, enemy: Enemy, events: Events): void {
  const { bursts, siege = 0, range } = ENEMIES[enemy.kind];
  const cells = markedCells(battle, enemy);
  enemy.mark = null;
  if (bursts) {
    slay(battle, enemy, 'burst', events);
    return;
  }
  events.push({ type: 'struck', enemy: enemy.id, at: cellOf(enemy), cells });
  for (const victim of victimsOn(battle, cells)) {
    const damage = strikeDamage(battle, enemy) + (isBuilding(victim) ? siege : 0);
    const edges = range ? [] : heightEdge(battle, enemy, victim);
    inflict(battle, victim, harmWith(damage, 'strike', edges), events);
  }
}
