import type { EnemyKind } from '../../catalog/enemies';
import type { Point } from '../../core/point';
import type { Modifier } from '../../effects/modifiers';
import type { Triggers } from '../../effects/triggers';
import type { Battle, Building } from '../battle';
import type { BuildingKind, Structure } from '../content/buildings';
import type { SalvageKind } from '../content/resources';
import type { Harm, HarmCause } from '../events';
import type { Enemy, Hero } from '../units';
import type { Victim } from '../victim';
import type { BuildingStats, EnemyStats, Subjects } from './statTypes';
import type { Status } from './status';

/** What an effect may know of a battle. Content goes through this, so it imports no rules. */
export interface EffectQueries {
  readonly battle: Readonly<Battle>;
  enemyStats(enemy: Enemy): EnemyStats;
  buildingStats(building: Building): BuildingStats;
  structureOf(kind: BuildingKind): Structure;
  wardersOf(enemy: Enemy): Enemy[];
  isInWater(at: Point): boolean;
  /** In levels. It is negative if `from` is the lower. */
  heightOver(from: Point, to: Point): number;
}

/** What a trigger may do. Each of these can set off other triggers. */
export interface EffectRules extends EffectQueries {
  harm(victim: Victim, harm: Harm, source?: Victim): void;
  heal(patient: Hero | Building, amount: number): void;
  /** Away from a place. */
  shove(enemy: Enemy, from: Point, cells: number, source?: Victim): void;
  applyStatus(target: Victim, status: Status): void;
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

/** Heard by every hero, enemy and building, each as `subject`, and then by the battle, with none. */
export type ClockMoment = 'hordeSetOff' | 'weaponsFired' | 'roundEnd' | 'dawn';

export type Moments = SubjectMoments & Record<ClockMoment, { subject: Victim | undefined }>;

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
