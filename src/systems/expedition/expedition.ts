import type { RoadFeat } from '../catalog/crossing';
import type { EnemyKind } from '../catalog/enemies';
import type { HeroKind } from '../catalog/heroes';
import { itemAt } from '../core/lists';
import type { Defeat } from '../tactics/battle';
import type { Chronicle } from '../tactics/chronicleTypes';
import type { BuildingKind } from '../tactics/content/buildings';
import type { Boon } from '../tactics/content/effects/boons';
import type { Abilities } from '../tactics/effects/statTypes';
import type { Company } from './companies';

/** Something for the fort, from a fork or an island. */
export type FortPrize =
  | { readonly kind: 'blueprint'; readonly blueprint: BuildingKind }
  /** One who has been waiting longer brings workers along. */
  | { readonly kind: 'recruit'; readonly hero: HeroKind; readonly workers: number }
  | { readonly kind: 'boon'; readonly boon: Boon }
  | { readonly kind: 'repairs'; readonly health: number }
  | { readonly kind: 'supplies'; readonly wood: number; readonly stone: number }
  | { readonly kind: 'workers'; readonly workers: number };

export interface Fork {
  readonly safe: FortPrize;
  readonly bold: FortPrize;
}

export interface Member {
  readonly kind: HeroKind;
  abilities: Abilities;
}

/** All that goes on from one island to the next. */
export interface Party {
  heroes: Member[];
  blueprints: BuildingKind[];
  boons: Boon[];
  keepDamage: number;
}

/** What a road has come to so far. */
export interface RoadReport {
  readonly feats: Record<RoadFeat, number>;
  /** Zombies struck down, less those that stumbles have given back. */
  struck: number;
  /** For each fork that has paid, whether it paid its bold prize. */
  readonly bold: boolean[];
}

/** How an island went. */
export interface IslandReport {
  readonly nights: number;
  readonly kills: number;
  readonly bestTurn: number;
  readonly built: number;
  readonly damage: Chronicle['damage'];
}

/** A road, and the island at its end. */
export interface Leg {
  /** Which of the islands on offer. */
  readonly choice: number;
  readonly forks: readonly Fork[];
  /** It waits on the island. */
  readonly reward?: FortPrize;
  runner: HeroKind;
  /** The run so far, from which a reload goes on. */
  run?: { readonly inputs: string; readonly tick: number; readonly hasLessons: boolean };
  /** Set at the gate. */
  road?: RoadReport & { readonly byCaravan: boolean };
  island?: IslandReport;
}

/** At a crossroads the next island is chosen. */
export const STAGES = ['road', 'island', 'crossroads', 'won', 'lost'] as const;

/** What decides an expedition before a step is taken. */
export interface Charter {
  readonly seed: string;
  readonly version: number;
  readonly company: Company;
  readonly rank: number;
}

/** The whole state of an expedition, but for the battle in hand. It is plain data. */
export interface Expedition extends Charter, Party {
  stage: (typeof STAGES)[number];
  /** Those that have been begun. */
  readonly legs: Leg[];
  /** At a crossroads: the one swap of an ability that has been made there, and can be taken back. */
  swap?: { readonly hero: HeroKind; readonly before: Abilities };
  /** What ended it, if it is lost. */
  fall?: { readonly defeat: Defeat | 'gaveUp'; readonly striker: EnemyKind | null };
}

/** The content version that brought expeditions and sieges, which an address with no `v` means. */
export const FIRST_VENTURE_VERSION = 2;

export const NIGHTS_BY_LEG = [2, 2, 3] as const;

export function legOf({ legs }: Expedition): Leg {
  return itemAt(legs, legs.length - 1);
}

export function isConcluded({ stage }: Pick<Expedition, 'stage'>): boolean {
  return stage === 'won' || stage === 'lost';
}

export function islandsHeld({ legs, fall }: Expedition): number {
  return legs.filter(
    ({ island }, leg) => island && (leg < legs.length - 1 || !fall || fall.defeat === 'gaveUp'),
  ).length;
}

/** The prizes that a leg has won, in order. */
export function prizesOf({ forks, road, reward }: Leg): FortPrize[] {
  if (!road) return [];
  return [
    ...forks.map((fork, index) => (road.bold[index] ? fork.bold : fork.safe)),
    ...(reward ? [reward] : []),
  ];
}
