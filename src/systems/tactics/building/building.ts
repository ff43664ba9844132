import type { Side } from '../../core/compass';
import type { Point } from '../../core/point';
import type { Holder } from '../../effects/held';
import type { BuildingKind } from '../content/buildings';
import type { Goods } from '../content/resources';

/** Work in hand on a building: putting it up, or upgrading it. */
export interface Works {
  points: number;
  readonly total: number;
  /** Held until the work is finished, cancelled or destroyed. */
  readonly cost: Readonly<Goods>;
}

/** Its x and y are its footprint's first cell. */
export interface Building extends Point, Holder {
  readonly id: number;
  readonly kind: BuildingKind;
  readonly facing: Side;
  built: boolean;
  tier: 0 | 1;
  health: number;
  works: Works | null;
  /** What its finished work cost. */
  readonly paid: Goods;
}
