import { headingTo, shortTurn } from '../../core/compass';
import type { Point } from '../../core/point';
import type { Battle } from '../battle';
import { enemyStats } from '../effects/stats';
import type { Edge, Harm, HarmCause } from '../effects/harmTypes';
import { heroAt } from '../lookup';
import { atArmsLength, heightOver } from '../terrain/range';
import type { Enemy, Hero } from '../units';

/** How far round from an enemy's front something stands, from 0° to 180°. */
function bearingOn(enemy: Enemy, from: Point): number {
  return Math.abs(shortTurn(enemy.facing, headingTo(enemy, from)));
}

export function isShieldedFrom(battle: Battle, enemy: Enemy, from: Point): boolean {
  const { shieldArc } = enemyStats(battle, enemy);
  return shieldArc > 0 && bearingOn(enemy, from) <= shieldArc;
}

/** In one of the three cells behind it, or straight across it from another drawn hero. */
export function isFlanking(battle: Battle, hero: Hero, enemy: Enemy): boolean {
  const across = heroAt(battle, { x: 2 * enemy.x - hero.x, y: 2 * enemy.y - hero.y });
  const pincer = across?.drawn === true && atArmsLength(battle.board, across, enemy);
  return pincer || (!enemyStats(battle, enemy).rooted && bearingOn(enemy, hero) >= 135);
}

export function heightEdge(battle: Battle, from: Point, to: Point): Edge[] {
  return heightOver(battle.board, from, to) >= 1 ? ['height'] : [];
}

/** Each edge adds one, but a shield stops it all. */
export function harmWith(damage: number, cause: HarmCause, edges: readonly Edge[]): Harm {
  if (edges.includes('shield')) return { amount: 0, cause, edges: ['shield'] };
  return { amount: damage + edges.length, cause, edges };
}

export function freeStrikeOf(damage: number): Harm {
  return { amount: Math.ceil(damage / 2), cause: 'freeStrike' };
}
