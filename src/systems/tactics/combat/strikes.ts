import type { Battle } from '../battle';
import { createCombat } from '../effects/createCombat';
import { enemyStats } from '../effects/stats';
import type { Events } from '../events';
import type { Harm } from '../effects/harmTypes';
import { cellOf } from '../lookup';
import { rangeBetween } from '../terrain/range';
import type { Enemy } from '../units';
import { isBuilding, type Victim } from '../victim';
import { finishCharge } from './charge';
import { harmWith, heightEdge } from './edges';
import { inflict, slay } from './harm';
import { markedCells } from './marks';
import { victimsOn } from './victims';

/** After this round the horde hits harder each round, so that not even a shrine makes a stalemate. */
const LAST_CALM_ROUND = 12;

export function furyOf(battle: Battle): number {
  return Math.max(0, battle.round - LAST_CALM_ROUND);
}

/** The other enemies that make one strike harder, by one each. */
export function ralliersOf(battle: Battle, enemy: Enemy): Enemy[] {
  return battle.enemies.filter((other) => {
    const { rallyRange } = enemyStats(battle, other);
    return rallyRange > 0 && other.id !== enemy.id && rangeBetween(other, enemy) <= rallyRange;
  });
}

export function strikeDamage(battle: Battle, enemy: Enemy): number {
  return enemyStats(battle, enemy).damage + ralliersOf(battle, enemy).length + furyOf(battle);
}

/**
 * The enemies that will strike, in groups that strike together: each boss alone, then the rest, and
 * last those that stand on another's mark, and so may not live to.
 */
export function volleysOf(battle: Battle): Enemy[][] {
  const strikers = battle.enemies.filter((enemy) => enemy.mark !== null);
  const isBoss = (enemy: Enemy): boolean => enemyStats(battle, enemy).boss;
  const troops = strikers.filter((enemy) => !isBoss(enemy));
  const marked = new Set(
    troops.flatMap((enemy) => markedCells(battle, enemy)).map((at) => `${at.x},${at.y}`),
  );
  const isMarked = ({ x, y }: Enemy): boolean => marked.has(`${x},${y}`);
  return [
    ...strikers.filter(isBoss).map((boss) => [boss]),
    troops.filter((enemy) => !isMarked(enemy)),
    troops.filter(isMarked),
  ].filter((volley) => volley.length > 0);
}

/** The enemies that will strike, in the order that their blows count. */
export function strikeOrder(battle: Battle): Enemy[] {
  return volleysOf(battle).flat();
}

function strikeHarm(battle: Battle, enemy: Enemy, victim: Victim): Harm {
  const { siege, range, boss } = enemyStats(battle, enemy);
  const damage = strikeDamage(battle, enemy) + (isBuilding(victim) ? siege : 0);
  return harmWith(damage, 'strike', range > 0 || boss ? [] : heightEdge(battle, enemy, victim));
}

/** The marked strike lands on whoever is there now. */
export function resolveStrike(battle: Battle, enemy: Enemy, events: Events): void {
  const combat = createCombat(battle, events);
  const cells = markedCells(battle, enemy);
  const { mark } = enemy;
  const { strike } = enemyStats(battle, enemy);
  enemy.mark = null;
  if (strike === 'burst') {
    slay(combat, enemy, 'burst');
    return;
  }
  events.push({ type: 'struck', enemy: enemy.id, at: cellOf(enemy), cells });
  for (const victim of victimsOn(battle, cells))
    inflict(combat, victim, strikeHarm(battle, enemy, victim), enemy);
  combat.fire('struck', { subject: enemy, cells });
  if (strike === 'charge' && mark && enemy.health > 0) finishCharge(combat, enemy, mark, cells);
}
