import { REGIONS } from '../../systems/catalog/regions';
import { keysOf } from '../../systems/core/lists';
import { generateIsland } from '../../systems/maps/island/generateIsland';
import { ISLAND_SIZES, specOf } from '../../systems/maps/island/islandSpec';
import { bountyOf } from '../../systems/progress/bounty';
import { noteSkirmish, type SkirmishRecords } from '../../systems/progress/skirmishRecords';
import type { AddressTrouble } from '../notice';
import type { TacticsRoute } from '../route';
import type { BattleSetup } from '../tactics/BattleSetup';
import { versionIn } from '../versionIn';
import { CHALLENGES, routeOf, type Skirmish } from './Skirmish';

/** Enough that nobody who only wants to build has to wait. */
const PEACETIME_STOCK = { wood: 900, stone: 600 };

/** A size or region that an address leaves out or gets wrong, its seed decides. */
export function readSkirmish(
  route: TacticsRoute & { seed: string },
  report: (trouble: AddressTrouble) => void,
): Skirmish {
  const named = <Name extends string>(
    text: string | undefined,
    names: readonly Name[],
    trouble: AddressTrouble,
  ): Name | undefined => {
    const name = names.find((known) => known === text);
    if (text && !name) report(trouble);
    return name;
  };
  const usual = specOf(route.seed, versionIn(route, report));
  return {
    ...usual,
    size: named(route.size, keysOf(ISLAND_SIZES), 'unknownSize') ?? usual.size,
    region: named(route.region, REGIONS, 'unknownRegion') ?? usual.region,
    challenge: named(route.difficulty, CHALLENGES, 'unknownDifficulty') ?? 'normal',
  };
}

/** A generated island, with nights that never end, or with none. */
export function setUpSkirmish(skirmish: Skirmish, { bestNights }: SkirmishRecords): BattleSetup {
  const { seed, version, challenge } = skirmish;
  const island = generateIsland(skirmish);
  const route = routeOf(skirmish);
  if (challenge === 'peaceful') {
    const mission = { ...island, waves: [], stock: PEACETIME_STOCK };
    return { mission, difficulty: 'normal', route, skirmish };
  }
  return {
    mission: { ...island, endlessSeed: seed, version },
    difficulty: challenge,
    route,
    skirmish,
    bestToBeat: bestNights[challenge],
    record(save, battle, gemsPaid) {
      noteSkirmish(save.skirmish, battle);
      const gems = battle.phase === 'day' ? Math.max(0, bountyOf(battle) - gemsPaid) : 0;
      save.tactics.gems += gems;
      return { gems };
    },
  };
}
