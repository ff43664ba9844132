// A bot's choices between battles. It sees only what the player is shown.

import { itemAt, leastBy } from '../core/lists';
import { createStream, pickOne } from '../core/random';
import { worthOfBoon } from '../tactics/autopilot/boonPicks';
import type { Style } from '../tactics/autopilot/style';
import { isWeapon } from '../tactics/content/buildings';
import { createBattle } from '../tactics/createBattle';
import { chooseIsland } from './advance';
import { destinationsOf, RAID_PERCENTS } from './destinations';
import { legOf, type Expedition, type FortPrize } from './expedition';
import { landfallOf } from './landfall';
import { dealPrizes } from './prizes';

/** In the units of a boon's `worth`. */
const WORTH = {
  weapon: 4.5,
  blueprint: 1,
  recruit: 10,
  worker: 1.2,
  goods: 0.07,
  repair: 0.3,
  fierceRaid: 1.5,
  errand: 1,
};

function worthOfPrize(expedition: Expedition, style: Style, prize: FortPrize): number {
  switch (prize.kind) {
    case 'blueprint':
      return isWeapon(prize.blueprint) ? WORTH.weapon : WORTH.blueprint;
    case 'recruit':
      return WORTH.recruit + prize.workers * WORTH.worker;
    case 'workers':
      return prize.workers * WORTH.worker;
    case 'supplies':
      return (prize.wood + prize.stone) * WORTH.goods;
    case 'repairs':
      return Math.min(prize.health, expedition.keepDamage) * WORTH.repair;
    case 'boon': {
      if (style.picks === 'none') return -Infinity;
      const { mission, preparation } = landfallOf(expedition);
      return worthOfBoon(createBattle(mission, 'normal', preparation), style, prize.boon);
    }
  }
}

function tossFor({ seed, legs }: Expedition, choice: string): boolean {
  return pickOne(createStream(seed, `toss ${legs.length} ${choice}`), [true, false]);
}

/** For each fork of the leg in hand, whether the bot wants its bold way. */
export function boldWaysWanted(expedition: Expedition, style: Style): boolean[] {
  return legOf(expedition).forks.map(({ safe, bold }, fork) =>
    style.picks === 'random'
      ? tossFor(expedition, `fork ${fork}`)
      : worthOfPrize(expedition, style, bold) > worthOfPrize(expedition, style, safe),
  );
}

/** Leaves a crossroads for the island whose reward is most worth its raid. */
export function leaveCrossroads(expedition: Expedition, style: Style): boolean {
  if (style.picks === 'random')
    return chooseIsland(expedition, Number(tossFor(expedition, 'island')));
  const islands = itemAt(destinationsOf(expedition), expedition.legs.length);
  const { rewards } = dealPrizes(expedition);
  const choice = leastBy(islands.keys(), (index) => {
    const { raidPercent, aim } = itemAt(islands, index);
    const risk =
      (raidPercent > RAID_PERCENTS.gentle ? WORTH.fierceRaid : 0) +
      (aim === 'hold' ? 0 : WORTH.errand);
    return risk - worthOfPrize(expedition, style, itemAt(rewards, index));
  });
  return chooseIsland(expedition, choice ?? 0);
}
