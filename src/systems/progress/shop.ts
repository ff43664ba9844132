import type { HeroKind } from '../catalog/heroes';
import { keysOf } from '../core/lists';
import type { MissionId } from '../maps/missions';
import type { RoadUpgrade } from '../runner/content/kit';
import type { FortUpgrade } from '../tactics/content/effects/fortUpgrades';
import { starsOn } from './campaign';
import type { Save } from './save';

export type Upgrade =
  | { readonly shelf: 'road'; readonly name: RoadUpgrade }
  | { readonly shelf: 'fort'; readonly name: FortUpgrade };

export type Shelf = Upgrade['shelf'];

export type ShopRefusal = 'tooDear' | 'soldOut';

/** For the first level, the second and the third. A minute's running brings in about 200 gems. */
export const UPGRADE_PRICES = [250, 750, 1800] as const;

/** A runner joins for gems, or for nothing once a mission is won. */
export const RECRUITS = {
  ranger: { price: 1500, mission: 'kings-mire' },
  warden: { price: 3000, mission: 'high-crag' },
} as const satisfies Partial<Record<HeroKind, { price: number; mission: MissionId }>>;

export function gemsInHand({ runner, tactics, journal, purchases }: Save): number {
  return Math.max(0, runner.gems + tactics.gems + journal.gems - purchases.gemsSpent);
}

export function levelOf({ purchases }: Save, upgrade: Upgrade): number {
  return upgrade.shelf === 'road' ? purchases.road[upgrade.name] : purchases.fort[upgrade.name];
}

export function upgradePrice(save: Save, upgrade: Upgrade): number | undefined {
  return UPGRADE_PRICES[levelOf(save, upgrade)];
}

function pay(save: Save, price: number | undefined): ShopRefusal | undefined {
  if (price === undefined) return 'soldOut';
  if (price > gemsInHand(save)) return 'tooDear';
  save.purchases.gemsSpent += price;
  return undefined;
}

export function buyUpgrade(save: Save, upgrade: Upgrade): ShopRefusal | undefined {
  const refusal = pay(save, upgradePrice(save, upgrade));
  if (refusal) return refusal;
  if (upgrade.shelf === 'road') save.purchases.road[upgrade.name]++;
  else save.purchases.fort[upgrade.name]++;
  return undefined;
}

export function ownsRunner({ purchases, tactics }: Save, runner: HeroKind): boolean {
  return (
    runner === 'knight' ||
    purchases.recruits.includes(runner) ||
    starsOn(tactics, RECRUITS[runner].mission) > 0
  );
}

/** The runner whom winning a mission would bring, unless that one has joined already. */
export function recruitAt(save: Save, map: MissionId): HeroKind | undefined {
  return keysOf(RECRUITS).find(
    (runner) => RECRUITS[runner].mission === map && !ownsRunner(save, runner),
  );
}

/** Buys the runner first, if need be. */
export function chooseRunner(save: Save, runner: HeroKind): ShopRefusal | undefined {
  if (runner !== 'knight' && !ownsRunner(save, runner)) {
    const refusal = pay(save, RECRUITS[runner].price);
    if (refusal) return refusal;
    save.purchases.recruits.push(runner);
  }
  save.purchases.runner = runner;
  return undefined;
}

/** The least that an upgrade on any of these shelves costs, unless they are sold out. */
export function lowestPrice(save: Save, shelves: readonly Shelf[]): number | undefined {
  const levels = shelves.flatMap((shelf) => Object.values<number>(save.purchases[shelf]));
  return UPGRADE_PRICES[Math.min(...levels)];
}

export function canAffordAnUpgrade(save: Save): boolean {
  return (lowestPrice(save, ['road', 'fort']) ?? Infinity) <= gemsInHand(save);
}
