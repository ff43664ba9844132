import type { EnemyKind } from '../../catalog/enemies';
import type { Point } from '../../core/point';
import type { Modifier } from '../../effects/modifiers';
import type { Triggers } from '../../effects/triggers';
import type { Building } from '../building/building';
import type { BuildingKind, Structure } from '../content/buildings';
import type { PatchKind } from '../content/patches';
import type { SalvageKind } from '../content/resources';
import type { Throwable } from '../content/throwables';
import type { BattlePhase } from '../phases/phase';
import type { Enemy, Hero } from '../units';
import type { Victim } from '../victim';
import type { Harm, HarmCause } from './harmTypes';
import type { BuildingStats, EnemyStats, HeroStats, Subjects } from './statTypes';
import type { Status } from './status';

/** What an effect may know of a battle. Content goes through this, so it imports no rules. */
export interface EffectQueries {
  readonly battle: {
    readonly phase: BattlePhase;
    readonly round: number;
    readonly heroes: readonly Hero[];
    readonly buildings: readonly Building[];
  };
  enemyStats(enemy: Enemy): EnemyStats;
  heroStats(hero: Hero): HeroStats;
  buildingStats(building: Building): BuildingStats;
  structureOf(kind: BuildingKind): Structure;
  nearestPart(building: Building, to: Point): Point;
  wardersOf(enemy: Enemy): Enemy[];
  isInWater(at: Point): boolean;
  patchAt(at: Point): PatchKind | undefined;
  /** At arm's length, as for all that follow. */
  isBeside(a: Point, b: Point): boolean;
  cellsBeside(at: Point): Point[];
  enemiesBeside(at: Point): Enemy[];
  heroesBeside(at: Point): Hero[];
  /** The finished ramparts that share a side with one. */
  joinedTo(rampart: Building): Building[];
  /** The finished buildings whose weapon could hit an enemy now. */
  weaponsOn(enemy: Enemy): Building[];
  /** A shrine whose ring holds a cell. */
  shrineOver(at: Point): Building | undefined;
  hasTarget(weapon: Building): boolean;
  /** The empty cells on tonight's routes, nearest the keep first. */
  cellsOnRoutes(): Point[];
  isLaden(hero: Hero): boolean;
  /** In levels. It is negative if `from` is the lower. */
  heightOver(from: Point, to: Point): number;
}

/** What a trigger may do. Each of these can set off other triggers. */
export interface EffectRules extends EffectQueries {
  harm(victim: Victim, harm: Harm, source?: Victim): void;
  heal(patient: Hero | Building, amount: number): void;
  /** Away from a place. */
  shove(enemy: Enemy, from: Point, cells: number, source?: Victim): void;
  applyStatus(target: Victim, status: Status, source?: Victim): void;
  removeStatus(target: Victim, status: Status): void;
  cover(kind: PatchKind, cells: readonly Point[]): void;
  clearGround(at: Point): void;
  /** A shot out of turn, which lands at once: at one enemy, or else as the weapon would choose. */
  shoot(weapon: Building, at?: Enemy): void;
  /** Leaves a trap that works once on a cell, if there is room. */
  strew(trap: BuildingKind, at: Point): void;
  give(hero: Hero, throwable: Throwable): void;
  sheathe(hero: Hero): void;
  /** Lets a hero do again what it has done this turn. An action comes back only once. */
  giveBack(hero: Hero, what: 'move' | 'action' | 'abilities'): void;
  /** Harms all around an enemy. */
  burst(enemy: Enemy, damage: number): void;
  /** Brings an enemy up on whichever of these cells is empty and nearest to `raiser`. */
  raise(kind: EnemyKind, raiser: Enemy, cells: readonly Point[]): void;
  drop(kind: SalvageKind, at: Point): void;
  /** Takes all that a landing has yet to send out of every wave. */
  cancelArrivals(landing: number): void;
}

/** Heard by the effects of their subject, and then by those of the battle. */
export interface SubjectMoments {
  /** It has dealt a blow, even one that came to nothing. */
  hit: { subject: Victim; victim: Victim; harm: Harm };
  /** It has lost health, and may have none left. */
  harmed: { subject: Victim; harm: Harm };
  /** A blow on it has come to nothing. */
  blocked: { subject: Victim; harm: Harm };
  /** It has come ashore, or up from underground. */
  landed: { subject: Enemy };
  afflicted: { subject: Victim; status: Status; source: Victim | undefined };
  /** A weapon's shot has landed. */
  fired: { subject: Building; at: Point; victims: readonly Enemy[] };
  sprung: { subject: Building; victim: Enemy };
  /** A hero has ended a move at night. `stops` are where it set off from and turned. */
  walked: { subject: Hero; stops: readonly Point[] };
  healed: { subject: Hero | Building };
  /** `bumped` is the enemy that stopped it. */
  shoved: { subject: Enemy; from: Point; bumped: Enemy | undefined; source: Victim | undefined };
  slain: { subject: Enemy; cause: HarmCause; source: Victim | undefined };
  /** An enemy has walked, charged or been shoved onto a cell. */
  entered: { subject: Enemy };
  /** Its marked strike has landed on these cells. */
  struck: { subject: Enemy; cells: readonly Point[] };
  /** Its charge has ended against something that still stands. */
  crashed: { subject: Enemy };
  drew: { subject: Hero };
  pickedUp: { subject: Hero; kind: SalvageKind };
}

/** These come to every hero, enemy and building in turn, each as `subject`. */
export type ClockMoment =
  'dusk' | 'hordeSetOff' | 'turnBegan' | 'weaponsFired' | 'roundEnd' | 'dawn';
export type Moments = SubjectMoments & Record<ClockMoment, { subject: Victim }>;

export interface Blow {
  readonly harm: Harm;
  readonly victim: Victim;
  readonly source: Victim | undefined;
}

/** A modifier to harm, which depends on the blow. It changes nothing, so previews can ask it. */
type HarmModifier = (blow: Blow, queries: EffectQueries, stacks: number) => Harm;

/** A boon, an upgrade, a piece of armour, a trait or a status. */
export interface BattleEffect {
  readonly modifiers?: readonly Modifier<Subjects>[];
  readonly harmDealt?: HarmModifier;
  readonly harmTaken?: HarmModifier;
  readonly triggers?: Triggers<Moments, EffectRules>;
  /** It wears off at the first of these moments that its holder hears. */
  readonly until?: readonly (keyof Moments)[];
}
