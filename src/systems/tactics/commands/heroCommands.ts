import type { Battle } from '../battle';
import { aimRefusal } from '../combat/heroActions';
import type { ActionKind } from '../content/actions';
import { createCombat } from '../effects/createCombat';
import { actionStats, heroStats } from '../effects/stats';
import { isThrowable, throwablesIn, withMore } from '../loadout';
import { byId, cellOf } from '../lookup';
import { beginPose } from '../movement/body';
import { setStance } from '../phases/dusk';
import { ACTION_TICKS } from '../phases/heroBeats';
import { canBear, dropSalvage, liftSalvage, liftsOnlyAtNight, salvageInReach } from '../salvage';
import type { Hero } from '../units';
import type { CommandOf, Decision, Refusal } from './command';

function withHero(battle: Battle, id: number, decide: (hero: Hero) => Decision): Decision {
  const hero = byId(battle.heroes, id);
  if (!hero) return 'gone';
  return hero.health > 0 ? decide(hero) : 'fallen';
}

export function decideStance(battle: Battle, { hero: id, drawn }: CommandOf<'stance'>): Decision {
  return withHero(battle, id, (hero) => {
    if (hero.drawn === drawn) return 'sameStance';
    const { stance, move, action } = hero.spent;
    if (battle.phase === 'night' && (stance || move || action)) return 'stanceSpent';
    if (hero.carrying.length > 0) return 'handsFull';
    return (events) => {
      hero.spent.stance = true;
      setStance(battle, hero, drawn, events);
    };
  });
}

export function actionsOf(battle: Battle, hero: Hero): ActionKind[] {
  const { attack, abilities } = heroStats(battle, hero);
  return [attack, ...abilities, 'repair', ...throwablesIn(hero.throwables)];
}

/** How many more rounds an ability must rest. */
export function restLeft(battle: Battle, hero: Hero, action: ActionKind): number {
  return Math.max(0, (hero.readyIn[action] ?? 0) - battle.round);
}

/** Why the hero cannot use an action now, wherever it might be aimed. */
export function readinessRefusal(
  battle: Battle,
  hero: Hero,
  action: ActionKind,
): Refusal | undefined {
  const { stance, free } = actionStats(battle, hero, action);
  if (!actionsOf(battle, hero).includes(action))
    return isThrowable(action) ? 'nothingToThrow' : 'notAllowed';
  if (battle.phase === 'day' && action !== heroStats(battle, hero).attack) return 'nightOnly';
  if (battle.phase === 'night' && hero.spent.action && !free) return 'alreadyActed';
  if (isThrowable(action) && hero.carrying.length > 0) return 'handsFull';
  if (restLeft(battle, hero, action) > 0) return 'resting';
  if (stance === 'drawn' && !hero.drawn) return 'needsDrawn';
  return stance === 'sheathed' && hero.drawn ? 'needsSheathed' : undefined;
}

export function decideAct(battle: Battle, { hero: id, action, at }: CommandOf<'act'>): Decision {
  return withHero(battle, id, (hero) => {
    const unready = readinessRefusal(battle, hero, action);
    if (unready) return unready;
    if (battle.phase === 'day') {
      // A practice swing, which hits nothing.
      return (events) => {
        beginPose(hero, action, ACTION_TICKS);
        events.push({ type: 'acted', hero: id, action, cells: [] });
      };
    }
    const stats = actionStats(battle, hero, action);
    return (
      aimRefusal(battle, hero, stats, at) ??
      (() => {
        hero.spent[stats.free ? 'stance' : 'action'] = true;
        if (stats.rest > 0 || stats.free) hero.readyIn[action] = battle.round + stats.rest + 1;
        if (isThrowable(action)) hero.throwables = withMore(hero.throwables, action, -1);
        battle.agenda.push({ kind: 'action', hero: id, action, at: cellOf(at) });
      })
    );
  });
}

export function decideLift(battle: Battle, command: CommandOf<'lift'>): Decision {
  return withHero(battle, command.hero, (hero) => {
    const salvage = byId(salvageInReach(battle, hero), command.salvage);
    if (!salvage) return 'nothingToLift';
    if (battle.phase === 'day' && liftsOnlyAtNight(salvage)) return 'nightOnly';
    if (battle.phase === 'night' && hero.spent.action) return 'alreadyActed';
    if (hero.drawn) return 'needsSheathed';
    if (!canBear(battle, hero, salvage)) return 'tooHeavy';
    return (events) => {
      hero.spent.action = true;
      liftSalvage(createCombat(battle, events), hero, salvage);
    };
  });
}

export function decideDrop(battle: Battle, command: CommandOf<'drop'>): Decision {
  return withHero(battle, command.hero, (hero) =>
    hero.carrying.length === 0 ? 'emptyHanded' : (events) => dropSalvage(battle, hero, events),
  );
}
