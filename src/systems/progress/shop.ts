import { BANNER_KINDS, COLOUR_KINDS, type BannerKind, type Colour } from '../catalog/finery';
import type { HeroKind } from '../catalog/heroes';
import { keysOf } from '../core/lists';
import type { Company } from '../expedition/companies';
import type { MissionId } from '../maps/missions';
import type { RoadUpgrade } from '../runner/content/kit';
import type { FortUpgrade } from '../tactics/content/effects/fortUpgrades';
import { starsOn } from './campaign';
import { isCompanyOpen } from './expeditionRecords';
import type { Save } from './save';

export type Upgrade =
  | { readonly shelf: 'road'; readonly name: RoadUpgrade }
  | { readonly shelf: 'fort'; readonly name: FortUpgrade };

export type ShopRefusal = 'tooDear' | 'soldOut';

/** For the first level, the second and the third. A minute's running brings in about 200 gems. */
export const UPGRADE_PRICES = [250, 750, 1800] as const;

interface RecruitTerms {
  readonly price: number;
  readonly mission?: MissionId;
  readonly company?: Company;
}

/** A runner joins for its price, or for nothing once its mission is won or its company opened. */
export const RECRUITS: Readonly<Record<HeroKind, RecruitTerms>> = {
  knight: { price: 0 },
  ranger: { price: 1500, mission: 'kings-mire' },
  warden: { price: 3000, mission: 'high-crag' },
  harpooner: { price: 4000, company: 'whalers' },
  alchemist: { price: 5000, company: 'firebrands' },
  mason: { price: 6000, company: 'guild' },
};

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

export function ownsRunner({ purchases, tactics, expeditions }: Save, runner: HeroKind): boolean {
  const { price, mission, company } = RECRUITS[runner];
  return (
    price === 0 ||
    purchases.recruits.includes(runner) ||
    (mission !== undefined && starsOn(tactics, mission) > 0) ||
    (company !== undefined && isCompanyOpen(expeditions, company))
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
  if (!ownsRunner(save, runner)) {
    const refusal = pay(save, RECRUITS[runner].price);
    if (refusal) return refusal;
    save.purchases.recruits.push(runner);
  }
  save.purchases.runner = runner;
  return undefined;
}

/** Colours and banners. The plain ones are everyone's. */
export const FINERY_PRICES: Readonly<Record<Ornament, number>> = {
  own: 0,
  crimson: 600,
  forest: 1200,
  violet: 2500,
  midnight: 4500,
  gold: 8000,
  none: 0,
  sun: 400,
  wave: 1500,
  stag: 3000,
  flame: 5000,
  star: 8000,
  crown: 14_000,
};

export type Ornament = Colour | BannerKind;

export function ownsFinery({ purchases }: Save, finery: Ornament): boolean {
  return FINERY_PRICES[finery] === 0 || purchases.finery.includes(finery);
}

/** Buys it first, if need be. */
export function chooseFinery(save: Save, finery: Ornament): ShopRefusal | undefined {
  const { purchases } = save;
  if (!ownsFinery(save, finery)) {
    const refusal = pay(save, FINERY_PRICES[finery]);
    if (refusal) return refusal;
    purchases.finery.push(finery);
  }
  purchases.colour = COLOUR_KINDS.find((colour) => colour === finery) ?? purchases.colour;
  purchases.banner = BANNER_KINDS.find((banner) => banner === finery) ?? purchases.banner;
  return undefined;
}

/** The least that anything costs, unless all is bought. */
export function lowestPrice(save: Save): number | undefined {
  const { road, fort } = save.purchases;
  const prices = [
    ...[...Object.values(road), ...Object.values(fort)].flatMap(
      (level) => UPGRADE_PRICES[level] ?? [],
    ),
    ...keysOf(RECRUITS).flatMap((runner) =>
      ownsRunner(save, runner) ? [] : RECRUITS[runner].price,
    ),
    ...keysOf(FINERY_PRICES).flatMap((finery) =>
      ownsFinery(save, finery) ? [] : FINERY_PRICES[finery],
    ),
  ];
  return prices.length > 0 ? Math.min(...prices) : undefined;
}

export function canAffordSomething(save: Save): boolean {
  return (lowestPrice(save) ?? Infinity) <= gemsInHand(save);
}
