import type { Badge, Elite } from '../../effects/badge';
import type { BattleEffect, Blow, EffectQueries } from '../../effects/effect';
import { isHero } from '../../victim';
import { raised, softened } from './harmChanges';

/** What an elite adds to a marked strike on a hero, who could have stepped aside. */
export const ELITE_SPITE = 2;

/** What is left of a blow that armour turns. */
const THROUGH_ARMOUR = 1;

/** Each stack of a badge is a rank. Ranks have no limit, so a siege can always grow stronger. */
function elite({ modifiers = [], ...more }: BattleEffect): BattleEffect {
  return {
    modifiers: [
      // A list of one adds its amount once, whatever the rank. A number adds it for each rank.
      { of: 'enemy', stat: 'health', add: [1] },
      { of: 'enemy', stat: 'health', add: 1 },
      { of: 'enemy', stat: 'damage', add: 1 },
      ...modifiers,
    ],
    harmDealt: ({ harm, victim }) =>
      harm.cause === 'strike' && isHero(victim) ? raised(harm, ELITE_SPITE) : harm,
    ...more,
  };
}

/** Bolts, stones, pots and a hero's abilities at arm's length. */
function piercesArmour(
  { harm: { missile, action }, source }: Blow,
  queries: EffectQueries,
): boolean {
  if (missile) return missile !== 'arrow';
  return isHero(source) && queries.heroStats(source).abilities.some((each) => each === action);
}

/** An enemy has at most one. */
export const BADGES: Readonly<Record<Badge, BattleEffect>> = {
  armoured: elite({
    harmTaken: (blow, queries) =>
      piercesArmour(blow, queries) ? blow.harm : softened(blow.harm, THROUGH_ARMOUR, 'armour'),
  }),
  swift: elite({ modifiers: [{ of: 'enemy', stat: 'speed', add: [2] }] }),
  rallying: elite({ modifiers: [{ of: 'enemy', stat: 'rallyRange', add: [2] }] }),
};

export function isArmoured(elite: Elite | undefined): boolean {
  return elite?.badge === 'armoured';
}

/** What an arrow or a trap does to an enemy, for those who plan without playing the blow. */
export function damageAfterArmour(elite: Elite | undefined, damage: number): number {
  return isArmoured(elite) ? Math.min(THROUGH_ARMOUR, damage) : damage;
}
