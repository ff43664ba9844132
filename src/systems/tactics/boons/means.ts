import type { Holder } from '../../effects/held';
import type { Battle } from '../battle';
import { isTrap, structureOf, type BuildingKind } from '../content/buildings';
import { BOONS, type Boon } from '../content/effects/boons';
import type { Means } from '../content/effects/boons/boon';
import { boonsOf } from '../effects/heldBoons';
import { actionStats, buildingStats, heroStats } from '../effects/stats';
import { throwablesIn } from '../loadout';
import { loadOf } from '../movement/load';
import type { Hero } from '../units';

function meansOfBuilding(battle: Battle, kind: BuildingKind): Means[] {
  const { throws, flame } = structureOf(kind);
  const means: (Means | false | undefined)[] = [
    kind,
    buildingStats(battle, { kind }).weapon && 'weapon',
    isTrap(kind) && 'trap',
    throws !== undefined && 'shove',
    flame && 'fire',
  ];
  return means.filter((each) => typeof each === 'string');
}

function meansOfHero(battle: Battle, hero: Hero, withAbilities: boolean): Means[] {
  const { attack, abilities } = heroStats(battle, hero);
  const means = [
    attack,
    ...(withAbilities ? abilities : []),
    ...throwablesIn(hero.throwables),
  ].flatMap((action): (Means | false)[] => {
    const { damage, shove, missile, applies, leaves, rest, manoeuvre } = actionStats(
      battle,
      hero,
      action,
    );
    return [
      damage > 0 && !missile && 'melee',
      damage > 0 && !missile && rest > 0 && 'meleeAbility',
      missile === 'arrow' && 'bow',
      shove > 0 && 'shove',
      applies === 'pinned' && 'pin',
      leaves === 'burning' && 'fire',
      leaves === 'iced' && 'ice',
      manoeuvre === 'snare' && 'trap',
    ];
  });
  means.push(loadOf(battle, hero) !== 'light' && 'laden', battle.heroes.length > 1 && 'company');
  return means.filter((each) => each !== false);
}

/** What the heroes, the fort and the boons held give now. With `planned`, also what those would. */
export function meansOf(
  battle: Battle,
  planned: readonly BuildingKind[] = [],
  withAbilities = true,
): Set<Means> {
  const kinds = new Set([...battle.buildings.map(({ kind }) => kind), ...planned]);
  return new Set([
    ...[...kinds].flatMap((kind) => meansOfBuilding(battle, kind)),
    ...battle.heroes.flatMap((hero) => meansOfHero(battle, hero, withAbilities)),
    ...boonsOf(battle).flatMap((boon) => BOONS[boon].gives ?? []),
    ...(battle.road ? (['road'] as const) : []),
  ]);
}

/** The boons held that would feed one, or be fed by it. */
export function partnersOf(battle: Readonly<Holder>, boon: Boon): Boon[] {
  const feeds = (giver: Boon, taker: Boon): boolean =>
    BOONS[taker].needs.some((need) => BOONS[giver].gives?.includes(need));
  return boonsOf(battle).filter(
    (held) => held !== boon && (feeds(held, boon) || feeds(boon, held)),
  );
}
