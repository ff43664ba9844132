// Every figure that an effect can modify.
import type { EnemyKind } from '../../catalog/enemies';
import type { HeroKind } from '../../catalog/heroes';
import type { ActionDef, ActionKind, Manoeuvre } from '../content/actions';
import type { BuildingDef, BuildingKind, BuildingTier, Missile } from '../content/buildings';
import type { Difficulty } from '../content/difficulties';
import type { PatchKind } from '../content/patches';
import type { Status } from './status';

export interface EnemyStats {
  readonly health: number;
  /** Cells a round. */
  readonly speed: number;
  readonly damage: number;
  /** How many cells of progress it gives up to strike a hero. */
  readonly lure: number;
  /** Damage added against buildings. */
  readonly siege: number;
  /** The shape of its strike. */
  readonly strike: 'cell' | 'blast' | 'burst' | 'charge';
  /** How far it throws its strike, or charges. At 0 it strikes what is beside it. */
  readonly range: number;
  readonly moves: boolean;
  readonly strikes: boolean;
  /** It can be shoved into water. */
  readonly drowns: boolean;
  /** It goes up cliffs and over walls. */
  readonly climbs: boolean;
  /** It passes over everything and goes for weapons. No bolt, stone, trap or ground touches it. */
  readonly flies: boolean;
  /** It tunnels from its landing to what it makes for, which takes a round. */
  readonly burrows: boolean;
  /** Cells within which it hurries and hardens every other enemy. */
  readonly drumRange: number;
  /** Degrees each side of its front from which arrows do nothing. */
  readonly shieldArc: number;
  /** Cells within which an enemy with a shield wards it. */
  readonly wardRange: number;
  /** Cells within which every other enemy strikes one harder. */
  readonly rallyRange: number;
  /** It stays where the map put it, by day too, and is no part of a wave. */
  readonly rooted: boolean;
  /** Difficulty never makes more or fewer of it, and the aim `boss` is to slay it. */
  readonly boss: boolean;
}

export type Strength = 8 | 10 | 12 | 14 | 16 | 18;

export type Abilities = readonly [ActionKind, ActionKind];

export interface HeroStats {
  readonly health: number;
  /** Armour and weapons. */
  readonly wornPounds: number;
  readonly strength: Strength;
  readonly attack: ActionKind;
  /** The two that it carries. */
  readonly abilities: Abilities;
  /** The two that it leaves behind, unless an expedition has swapped them in. */
  readonly spares: Abilities;
  /** Cells a turn, beyond what its load allows. */
  readonly extraSpeed: number;
}

export interface BuildingFigures {
  readonly woodCost: number;
  readonly stoneCost: number;
  /** For one builder. */
  readonly seconds: number;
  readonly health: number;
  readonly workers: number;
  /** Of its weapon, or of its trap. */
  readonly damage: number;
  readonly edgeDamage: number;
  /** Of its weapon, or of its healing. */
  readonly range: number;
  readonly healing: number;
  /** With one, a building that has no weapon of its own shoots at one target. */
  readonly missile: Missile | null;
  readonly fires: boolean;
}

/** A building at one tier, with its figures put back into the parts that it has. */
export interface BuildingStats extends BuildingTier, Pick<BuildingDef, 'trap' | 'healing'> {
  readonly workers: number;
  readonly fires: boolean;
}

export interface ActionStats extends Required<
  Omit<ActionDef, 'missile' | 'applies' | 'leaves' | 'manoeuvre'>
> {
  readonly manoeuvre: Manoeuvre | null;
  readonly missile: Missile | null;
  readonly applies: Status | null;
  readonly leaves: PatchKind | null;
}

export interface BattleStats {
  readonly daySeconds: number;
  /** Wood, and as much stone, added to the map's opening stock. */
  readonly extraStock: number;
  /** The percentage by which workers chop, quarry, build and repair faster. */
  readonly workBonus: number;
  /** Health that a standing hero regains at dawn. */
  readonly dawnHealing: number;
  /** The goods that a worker carries at once. */
  readonly packSize: number;
  /** The percentage of its first price that each further copy of a weapon or trap adds. */
  readonly priceRise: number;
  /** Each day offers a choice of two finds. */
  readonly hasFinds: boolean;
  /** In an endless battle, felled trees grow back at dawn. */
  readonly regrows: boolean;
  /** Of every night but the last. */
  readonly roundsToDawn: number;
  /** No more land while this many are ashore. Bosses do not count. */
  readonly mostAshore: number;
  /** The most landings that survivors may bring into use in one night. */
  readonly mostFronts: number;
  /** An arrival with no room promotes those ashore, and whoever lives to dawn returns promoted. */
  readonly promotes: boolean;
  /** Beating a wave wins its chests, wherever they lie. */
  readonly winsSpoils: boolean;
  /** The rounds do not pass while the horde marches up. */
  readonly marchIsFree: boolean;
  /** Workers and heroes can repair the keep. Without it, only a boon can. */
  readonly mendsKeep: boolean;
  /** Boons outlast the battle, so an early win waits for the next dawn's offer. */
  readonly boonsCarryOn: boolean;
  /** An enemy with no way to the keep digs its way out. Without it, only a boss does, and others leave. */
  readonly digsOut: boolean;
  /** How many boons a dawn offers. */
  readonly offerSize: number;
  /** Of an expedition's usual raid, and of its usual opening stock. */
  readonly raidPercent: number;
  readonly stockPercent: number;
  /** Metres further on, and so faster, that an expedition's roads begin. */
  readonly roadLead: number;
}

export interface Subjects {
  enemy: { kind: EnemyKind; stats: EnemyStats };
  hero: { kind: HeroKind; stats: HeroStats };
  building: { kind: BuildingKind; stats: BuildingFigures };
  action: { kind: ActionKind; stats: ActionStats };
  battle: { kind: Difficulty; stats: BattleStats };
}
