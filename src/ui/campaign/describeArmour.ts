import type { HeroKind } from '../../systems/catalog/heroes';
import { holding, NO_HOLDER } from '../../systems/effects/held';
import { itemAt } from '../../systems/core/lists';
import type { Armour } from '../../systems/tactics/content/effects/armours';
import { actionStats } from '../../systems/tactics/effects/stats';
import { PLAIN_LOADOUT, statsInArmour } from '../../systems/tactics/loadout';
import { loadFor, SPEEDS } from '../../systems/tactics/movement/load';
import { TEXT } from '../text/index';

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
    { gain: worn.health - plain.health, words: trade.health(worn.health - plain.health) },
    { gain: worn.speed - plain.speed, words: trade.speed(worn.speed - plain.speed) },
    { gain: plain.rest - worn.rest, words: trade.rest(worn.rest - plain.rest) },
  ];
  const gains = changes.filter(({ gain }) => gain > 0).map(({ words }) => words);
  const losses = changes.filter(({ gain }) => gain < 0).map(({ words }) => words);
  return trade.whole(armours[armour], gains, losses);
}
