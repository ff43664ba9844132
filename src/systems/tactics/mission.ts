import type { EnemyKind } from '../catalog/enemies';
import type { HeroKind } from '../catalog/heroes';
import type { Region } from '../catalog/regions';
import type { Side } from '../core/compass';
import type { Point } from '../core/point';
import type { BuildingKind } from './content/buildings';
import type { DepositKind, Goods, SalvageKind } from './content/resources';
import type { Elite } from './effects/badge';
import type { Board } from './terrain/board';

/** What a mission asks besides holding the keep through every night. */
export const AIMS = ['hold', 'protect', 'bell', 'nests', 'boss'] as const;
export type Aim = (typeof AIMS)[number];

/**
 * How a battle's days and nights run. The campaign and current islands are brisk. Version 1 islands,
 * battles saved by that release and maps that do not ask are classic.
 */
export const PACE_KINDS = ['classic', 'brisk'] as const;

export type Pace = (typeof PACE_KINDS)[number];

/** When boons are first offered. One that waits for the first dawn is a simple choice, with no wager. */
export const FIRST_OFFERS = ['morning', 'dawn'] as const;
export type FirstOffer = (typeof FIRST_OFFERS)[number];

export interface Landing extends Point {
  readonly name: string;
  /** Its enemies hatch from a nest that stands here, and stop coming when that is destroyed. */
  readonly nest?: boolean;
}

/** One enemy of a wave. */
export interface Arrival {
  readonly kind: EnemyKind;
  /** An index into the landings. */
  readonly landing: number;
  readonly round: number;
  readonly elite?: Elite;
  /** It is already underground, and will come up here. */
  readonly at?: Point;
}

export type Placed<Kind> = Point & { readonly kind: Kind };

/** Everything that a battle starts from. */
export interface Mission {
  readonly name: string;
  readonly region: Region;
  readonly aim: Aim;
  /** Left out, it is classic. */
  readonly pace?: Pace;
  /** Left out, no boons are offered. */
  readonly boonsFrom?: FirstOffer;
  /** Bare terrain, with nothing on it. */
  readonly board: Board;
  /** The keep, and whatever else already stands, each at its pointed cell. */
  readonly buildings: readonly (Placed<BuildingKind> & { readonly facing: Side })[];
  readonly heroes: readonly Placed<HeroKind>[];
  readonly workers: readonly Point[];
  readonly deposits: readonly Placed<DepositKind>[];
  readonly salvage: readonly Placed<SalvageKind>[];
  readonly landings: readonly Landing[];
  /** The water by the shore that bells are carried to. */
  readonly boat?: Point;
  /** One for each night. With none, the island is at peace. */
  readonly waves: readonly (readonly Arrival[])[];
  /** With this, nights go on after those waves, each stronger, until the battle is lost. */
  readonly endlessSeed?: string;
  /** The content version that deals those nights. Left out, it is the first. */
  readonly version?: number;
  readonly stock: Readonly<Goods>;
  readonly buildable: readonly BuildingKind[];
}
