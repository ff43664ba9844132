import { objectivesLeft } from '../aims';
import type { Battle } from '../battle';
import { aimRefusal } from '../combat/heroActions';
import { attackStats, battleStats } from '../effects/stats';
import { hordeOf, standingHeroes } from '../lookup';
import { speedOf } from '../movement/load';
import { reachableCells } from '../movement/paths';
import { hasSalvageToRace } from '../salvage';
import { atArmsLength, MOST_RANGE_BONUS, rangeBetween } from '../terrain/range';
import type { Hero } from '../units';
import { dueArrivals } from './landing';

// The horde's approach plays by itself, with traps and weapons at work, until there is a fight.

export function isMarching(battle: Battle): boolean {
  return battle.phase === 'night' && battle.marching && battle.agenda[0]?.kind !== 'dusk';
}

/** A step of the march is not a round: dawn comes no nearer, and later boats wait. */
export function isFreeStep(battle: Battle): boolean {
  return (
    battle.marching &&
    battleStats(battle).marchIsFree &&
    hordeOf(battle).some((enemy) => !enemy.stalled)
  );
}

/** It could strike an enemy from where it stands, or walk up to one. */
function canReachAnEnemy(battle: Battle, hero: Hero): boolean {
  const attack = attackStats(battle, hero);
  const furthest = Math.max(speedOf(battle, hero) + 1, attack.range + MOST_RANGE_BONUS);
  const near = battle.enemies.filter((enemy) => rangeBetween(hero, enemy) <= furthest);
  if (near.length === 0) return false;
  if (near.some((enemy) => !aimRefusal(battle, hero, attack, enemy))) return true;
  return reachableCells(battle, hero).some((cell) =>
    near.some((enemy) => atArmsLength(battle.board, cell, enemy)),
  );
}

/** Whether, with its marks placed, the round plays on and gives the player no turn. */
export function marchesOn(battle: Battle): boolean {
  const isLandingBlocked = hordeOf(battle).length === 0 && dueArrivals(battle).length > 0;
  // A bell, a nest or a chest needs every round that there is.
  const needsRounds = hasSalvageToRace(battle) || objectivesLeft(battle) > 0;
  return (
    !isLandingBlocked &&
    (!needsRounds || isFreeStep(battle)) &&
    battle.enemies.every((enemy) => enemy.mark === null) &&
    !standingHeroes(battle).some((hero) => canReachAnEnemy(battle, hero))
  );
}
