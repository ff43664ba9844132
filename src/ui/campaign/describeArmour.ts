import { TEXT } from '../../locales/text';
import type { HeroKind } from '../../systems/catalog/heroes';
import { itemAt } from '../../systems/core/lists';
import { holding, NO_HOLDER } from '../../systems/effects/held';
import type { Armour } from '../../systems/tactics/content/effects/armours';
import { actionStats } from '../../systems/tactics/effects/stats';
import { PLAIN_LOADOUT, statsInArmour } from '../../systems/tactics/loadout';
import { loadFor, SPEEDS } from '../../systems/tactics/movement/load';

interface ArmourFigures {
  readonly health: number;
  /** Cells a turn, with an empty pack. */
  readonly speed: number;
  /** Rounds between two uses of an ability. */
  readonly rest: number;
}

export function figuresIn(hero: HeroKind, armour: Armour): ArmourFigures {
  const { health, strength, wornPounds, abilities } = statsInArmour(hero, armour);
  const wearer = { effects: holding({ [armour]: 1 }) };
  const { rest } = actionStats(NO_HOLDER, wearer, itemAt(abilities, 0));
  return { health, speed: SPEEDS[loadFor(strength, wornPounds)], rest };
}

/** What an armour gains and gives up against the plain one, read from the rules. */
export function tradeOf(hero: HeroKind, armour: Armour): string {
  const { trade, armours } = TEXT.loadout;
  const plain = figuresIn(hero, PLAIN_LOADOUT.armour);
  const worn = figuresIn(hero, armour);
  const changes = [
    { gain: worn.health - plain.health, better: trade.moreHealth, worse: trade.lessHealth },
    { gain: worn.speed - plain.speed, better: trade.moreSpeed, worse: trade.lessSpeed },
    { gain: plain.rest - worn.rest, better: trade.lessRest, worse: trade.moreRest },
  ];
  const gains = changes.flatMap(({ gain, better }) => (gain > 0 ? better({ count: gain }) : []));
  const losses = changes.flatMap(({ gain, worse }) => (gain < 0 ? worse({ count: -gain }) : []));
  const name = armours[armour];
  if (gains.length > 0 && losses.length > 0) return trade.both({ name, gains, losses });
  return gains.length + losses.length > 0
    ? trade.one({ name, changes: [...gains, ...losses] })
    : trade.plain({ name });
}
