import type { Versioned } from '../../catalog/version';

/** What lies beside a road where it nears the keep, which is where the fighting is. */
export type Flank =
  /** Plain lowland. Beside a high road, that is a drop. */
  | 'open'
  | 'water'
  /** Water along half of it, and the other half open. */
  | 'pool'
  /** A cliff to be shoved against, with room for weapons on top. */
  | 'bank';

export interface RoadForm {
  /** It runs out along a ridge at the keep's own level. */
  readonly isHigh: boolean;
  /** Toward the viewer, where nothing tall may stand. It comes right up to the road. */
  readonly near: Exclude<Flank, 'bank'>;
  /** This one leaves a cell's width to stand on. */
  readonly far: Flank;
}

interface LandformDef extends Versioned {
  readonly keepLevel: 2 | 3;
  /** The first road has the first form, and the second any of them. */
  readonly roads: readonly [RoadForm, ...RoadForm[]];
  /** Whether land fills the angle between the roads. */
  readonly isFilled: boolean;
}

const CAUSEWAY: RoadForm = { isHigh: false, near: 'water', far: 'water' };
const SHELF: RoadForm = { isHigh: false, near: 'water', far: 'bank' };
const GULLY: RoadForm = { isHigh: false, near: 'pool', far: 'bank' };
const MARSH: RoadForm = { isHigh: false, near: 'pool', far: 'pool' };
const RIDGE: RoadForm = { isHigh: true, near: 'open', far: 'open' };
const CLIFF_WALK: RoadForm = { isHigh: true, near: 'water', far: 'open' };

/** A beacon needs room beside its road. */
export const BEACON_ROAD: RoadForm = { isHigh: false, near: 'pool', far: 'open' };

/** The order is part of what a seed means. */
const TABLE = {
  causeways: { keepLevel: 2, roads: [CAUSEWAY, SHELF], isFilled: false },
  ridges: { keepLevel: 3, roads: [RIDGE, CLIFF_WALK], isFilled: true },
  shelves: { keepLevel: 2, roads: [SHELF, GULLY], isFilled: false },
  tarns: { keepLevel: 2, roads: [MARSH, GULLY], isFilled: true },
  seaCliffs: { keepLevel: 3, roads: [CLIFF_WALK, CAUSEWAY], isFilled: false },
  highAndLow: { keepLevel: 3, roads: [GULLY, RIDGE, RIDGE], isFilled: true },
} as const satisfies Record<string, LandformDef>;

export type Landform = keyof typeof TABLE;
export const LANDFORMS: Readonly<Record<Landform, LandformDef>> = TABLE;
