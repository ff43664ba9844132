import type { Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { aimRefusal, harmTo } from '../../systems/tactics/combat/heroActions';
import type { Refusal } from '../../systems/tactics/commands/command';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { readinessRefusal } from '../../systems/tactics/commands/heroCommands';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { harmInForce } from '../../systems/tactics/effects/inForce';
import { actionStats, heroStats } from '../../systems/tactics/effects/stats';
import { cellOf } from '../../systems/tactics/lookup';
import { reachableCells } from '../../systems/tactics/movement/paths';
import type { Enemy, Hero } from '../../systems/tactics/units';

// What a hero could still do this turn.

/** The hero in the stance that an action needs, if it is in it or may still change. */
export function readyFor(battle: Battle, hero: Hero, action: ActionKind): Hero | undefined {
  const { stance } = actionStats(battle, hero, action);
  const drawn = stance === 'either' ? hero.drawn : stance === 'drawn';
  if (drawn === hero.drawn) return hero;
  return refusalOf(battle, { type: 'stance', hero: hero.id, drawn })
    ? undefined
    : { ...hero, drawn };
}

/** Why a hero cannot use an action this turn, even by changing stance first. */
export function unreadyReason(battle: Battle, hero: Hero, action: ActionKind): Refusal | undefined {
  return readinessRefusal(battle, readyFor(battle, hero, action) ?? hero, action);
}

/** The enemies that an action could hurt, after drawing, and moving by way of some waypoints, if the hero still may. */
export function targetsOf(
  battle: Battle,
  hero: Hero,
  action = heroStats(battle, hero).attack,
  via: readonly Point[] = [],
): Enemy[] {
  const stats = actionStats(battle, hero, action);
  const ready = hero.health > 0 && stats.damage > 0 && readyFor(battle, hero, action);
  if (!ready || readinessRefusal(battle, ready, action)) return [];
  const stands = [cellOf(via.at(-1) ?? hero), ...reachableCells(battle, ready, via)];
  return battle.enemies.filter((victim) =>
    stands.some((stand) => {
      if (aimRefusal(battle, stand, stats, victim)) return false;
      const source = { ...ready, ...stand };
      const harm = harmTo(battle, source, stats, victim);
      return harmInForce(battle, { harm, victim, source }).amount > 0;
    }),
  );
}

/**
 * By each enemy's id, the plain attack if it could hurt that enemy, or else the first ability that could.
 * Throwables are too few to be spent unasked.
 */
export function blowsOf(
  battle: Battle,
  hero: Hero,
  via: readonly Point[] = [],
): Map<number, ActionKind> {
  const { attack, abilities } = heroStats(battle, hero);
  const blows = new Map<number, ActionKind>();
  for (const action of [attack, ...abilities])
    for (const { id } of targetsOf(battle, hero, action, via))
      if (!blows.has(id)) blows.set(id, action);
  return blows;
}

/** Why an action cannot be taken up. The plain attack needs the weapon drawn, and any other changes stance by itself. */
export function actionRefusal(battle: Battle, hero: Hero, action: ActionKind): Refusal | undefined {
  const isPlain = action === heroStats(battle, hero).attack;
  return (isPlain ? readinessRefusal : unreadyReason)(battle, hero, action);
}
