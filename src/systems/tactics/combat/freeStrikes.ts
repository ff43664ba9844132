import { samePoint, type Point } from '../../core/point';
import type { Battle } from '../battle';
import { createCombat } from '../effects/createCombat';
import { actionStats, enemyStats, heroStats } from '../effects/stats';
import type { Events } from '../events';
import { standingHeroes } from '../lookup';
import { beginPose, faceAtOnce } from '../movement/body';
import { bearsBell } from '../salvage';
import { atArmsLength } from '../terrain/range';
import type { Enemy, Hero } from '../units';
import { freeStrikeOf } from './edges';
import { inflict } from './harm';
import { markedCells } from './marks';
import { strikeDamage } from './strikes';

const FREE_STRIKE_TICKS = 16;

/** A hero who leaves a marked cell drawn, or under a bell, is struck by each enemy beside it that marked it. */
export function strikeAtLeavingHero(battle: Battle, hero: Hero, events: Events): void {
  if (!hero.drawn && !bearsBell(hero)) return;
  for (const enemy of battle.enemies) {
    const hasMarkedIt = markedCells(battle, enemy).some((cell) => samePoint(cell, hero));
    // A bloater has only its one burst.
    if (
      !hasMarkedIt ||
      enemyStats(battle, enemy).strike === 'burst' ||
      !atArmsLength(battle.board, enemy, hero)
    )
      continue;
    beginPose(enemy, 'strike', FREE_STRIKE_TICKS);
    inflict(createCombat(battle, events), hero, freeStrikeOf(strikeDamage(battle, enemy)), enemy);
  }
}

/** An enemy about to step out of a drawn melee hero's reach is struck as it goes. */
export function strikeAtPassingEnemy(
  battle: Battle,
  enemy: Enemy,
  next: Point,
  events: Events,
): void {
  const { board } = battle;
  if (enemyStats(battle, enemy).flies) return;
  for (const hero of standingHeroes(battle)) {
    const { attack } = heroStats(battle, hero);
    const { range, damage } = actionStats(battle, hero, attack);
    const isLeaving = atArmsLength(board, hero, enemy) && !atArmsLength(board, hero, next);
    if (!hero.drawn || range !== 1 || !isLeaving || enemy.health <= 0) continue;
    faceAtOnce(hero, enemy);
    beginPose(hero, attack, FREE_STRIKE_TICKS);
    inflict(createCombat(battle, events), enemy, freeStrikeOf(damage), hero);
  }
}
