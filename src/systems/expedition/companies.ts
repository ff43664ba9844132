import type { HeroKind } from '../catalog/heroes';
import type { Versioned } from '../catalog/version';
import { keysOf } from '../core/lists';
import type { BuildingKind } from '../tactics/content/buildings';
import type { Boon } from '../tactics/content/effects/boons';

/** What a player has done over all their expeditions, by which companies are opened. */
export const VENTURE_DEEDS = ['ended', 'won', 'mostIslands', 'mostBoons', 'built'] as const;
export type VentureDeed = (typeof VENTURE_DEEDS)[number];

interface CompanyDef extends Versioned {
  readonly heroes: readonly [HeroKind, HeroKind];
  readonly blueprints: readonly [BuildingKind, BuildingKind, BuildingKind];
  readonly boon: Boon;
  /** Left out, it is open from the start. */
  readonly opensAt?: { readonly deed: VentureDeed; readonly count: number };
}

/** The order is part of what a siege's seed means. */
const TABLE = {
  watch: {
    heroes: ['knight', 'ranger'],
    blueprints: ['tower', 'ballista', 'spikes'],
    boon: 'heavyHands',
  },
  whalers: {
    heroes: ['harpooner', 'knight'],
    blueprints: ['ballista', 'brazier', 'spikes'],
    boon: 'lodestone',
    opensAt: { deed: 'ended', count: 1 },
  },
  firebrands: {
    heroes: ['alchemist', 'warden'],
    blueprints: ['catapult', 'brazier', 'oilBarrel'],
    boon: 'pitchStones',
    opensAt: { deed: 'mostIslands', count: 2 },
  },
  guild: {
    heroes: ['mason', 'ranger'],
    blueprints: ['tower', 'catapult', 'springPlate'],
    boon: 'highGround',
    opensAt: { deed: 'built', count: 100 },
  },
  winterguard: {
    heroes: ['ranger', 'warden'],
    blueprints: ['ballista', 'spikes', 'springPlate'],
    boon: 'coldSnap',
    opensAt: { deed: 'mostBoons', count: 13 },
  },
  freeblades: {
    heroes: ['knight', 'alchemist'],
    blueprints: ['springPlate', 'oilBarrel', 'shrine'],
    boon: 'onslaught',
    opensAt: { deed: 'won', count: 1 },
  },
} as const satisfies Record<string, CompanyDef>;

export type Company = keyof typeof TABLE;
export const COMPANIES: Readonly<Record<Company, CompanyDef>> = TABLE;
export const COMPANY_IDS = keysOf(COMPANIES);
export const FIRST_COMPANY: Company = 'watch';
