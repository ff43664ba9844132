import { isDealtIn, type Versioned } from '../../catalog/version';
import { keysOf } from '../../core/lists';
import type { Goods } from './resources';
import type { Throwable } from './throwables';

export type Missile =
  'arrow' | 'bolt' | 'boulder' | 'spit' | 'harpoon' | 'net' | 'vial' | Throwable;

export interface WeaponDef {
  /** One target in sight, everything on a line ahead, or a target and the cells around it. */
  readonly aim: 'single' | 'line' | 'splash';
  readonly missile: Missile;
  readonly damage: number;
  /** To those around a splash's target. */
  readonly edgeDamage?: number;
  readonly range: number;
  readonly leastRange?: number;
}

/** What a building is at one stage: as first built, or upgraded. */
export interface BuildingTier {
  readonly cost: Goods;
  /** Seconds for one builder. */
  readonly seconds: number;
  readonly health: number;
  readonly weapon?: WeaponDef;
}

/** What no effect changes about a kind of building. */
export interface Structure {
  /** Along x and y, when it faces +x. */
  readonly size: readonly [number, number];

  /** It comes with the map. The horde makes for it, and the battle is lost with it. */
  readonly vital?: boolean;
  /** Who may walk through it once it is built. Nobody, if left out. */
  readonly passage?: 'friends' | 'all';
  /** It joins its neighbours of the same sort, and climbers go over it. */
  readonly rampart?: boolean;
  readonly laidInLines?: boolean;
  readonly store?: boolean;
  readonly shelter?: boolean;
  /** The cells that a trap throws its victim, the way that it faces. */
  readonly throws?: number;
  /** It sets alight the arrows and bolts that pass it, and any oil beside it. */
  readonly flame?: boolean;
  /** Heroes may strike or shove it, and it oils the cells around it as it breaks. */
  readonly spills?: boolean;
}

export interface BuildingDef extends Structure, Versioned {
  readonly tiers: readonly [BuildingTier] | readonly [BuildingTier, BuildingTier];
  readonly workers?: number;
  /** Damage to an enemy that enters, which ends its move and wears the trap by one. */
  readonly trap?: number;
  readonly healing?: { readonly range: number; readonly amount: number };
}

const cost = (wood: number, stone = 0): Goods => ({ wood, stone });

const TABLE = {
  keep: {
    size: [3, 3],
    tiers: [{ cost: cost(0), seconds: 0, health: 30 }],
    vital: true,
    store: true,
    shelter: true,
  },
  beacon: {
    size: [2, 2],
    tiers: [{ cost: cost(0), seconds: 0, health: 20 }],
    vital: true,
  },
  house: {
    size: [2, 2],
    tiers: [{ cost: cost(20, 4), seconds: 10, health: 10 }],
    shelter: true,
    workers: 2,
  },
  storehouse: {
    size: [3, 2],
    tiers: [{ cost: cost(10), seconds: 6, health: 10 }],
    store: true,
  },
  wall: {
    size: [1, 1],
    tiers: [
      { cost: cost(2), seconds: 1.5, health: 6 },
      { cost: cost(0, 2), seconds: 1.5, health: 14 },
    ],
    rampart: true,
    laidInLines: true,
  },
  gate: {
    size: [1, 1],
    tiers: [
      { cost: cost(4), seconds: 3, health: 6 },
      { cost: cost(0, 3), seconds: 2, health: 14 },
    ],
    passage: 'friends',
    rampart: true,
  },
  spikes: {
    size: [1, 1],
    tiers: [{ cost: cost(5, 1), seconds: 2, health: 3 }],
    passage: 'all',
    trap: 2,
  },
  tower: {
    size: [1, 1],
    tiers: [
      {
        cost: cost(18, 6),
        seconds: 8,
        health: 6,
        weapon: { aim: 'single', missile: 'arrow', damage: 2, range: 4 },
      },
      {
        cost: cost(4, 6),
        seconds: 5,
        health: 10,
        weapon: { aim: 'single', missile: 'arrow', damage: 3, range: 4 },
      },
    ],
  },
  ballista: {
    size: [2, 1],
    tiers: [
      {
        cost: cost(18, 8),
        seconds: 9,
        health: 8,
        weapon: { aim: 'line', missile: 'bolt', damage: 4, range: 8 },
      },
      {
        cost: cost(6, 8),
        seconds: 5,
        health: 12,
        weapon: { aim: 'line', missile: 'bolt', damage: 6, range: 8 },
      },
    ],
  },
  catapult: {
    size: [2, 2],
    tiers: [
      {
        cost: cost(36, 24),
        seconds: 14,
        health: 8,
        weapon: {
          aim: 'splash',
          missile: 'boulder',
          damage: 3,
          edgeDamage: 1,
          range: 6,
          leastRange: 3,
        },
      },
      {
        cost: cost(8, 10),
        seconds: 7,
        health: 12,
        weapon: {
          aim: 'splash',
          missile: 'boulder',
          damage: 3,
          edgeDamage: 2,
          range: 6,
          leastRange: 3,
        },
      },
    ],
  },
  shrine: {
    size: [2, 2],
    tiers: [{ cost: cost(6, 10), seconds: 8, health: 10 }],
    healing: { range: 4, amount: 2 },
  },
  springPlate: {
    size: [1, 1],
    tiers: [{ cost: cost(6, 2), seconds: 3, health: 4 }],
    passage: 'all',
    trap: 0,
    throws: 2,
  },
  brazier: {
    size: [1, 1],
    tiers: [{ cost: cost(10, 4), seconds: 4, health: 6 }],
    flame: true,
  },
  oilBarrel: {
    size: [1, 1],
    tiers: [{ cost: cost(5), seconds: 1.5, health: 1 }],
    spills: true,
  },
} as const satisfies Record<string, BuildingDef>;

export type BuildingKind = keyof typeof TABLE;

export const BUILDINGS: Readonly<Record<BuildingKind, BuildingDef>> = TABLE;

export type VitalKind = {
  [Kind in BuildingKind]: (typeof TABLE)[Kind] extends { vital: true } ? Kind : never;
}[BuildingKind];

export type UpgradableKind = {
  [Kind in BuildingKind]: (typeof TABLE)[Kind]['tiers']['length'] extends 1 ? never : Kind;
}[BuildingKind];

export function isVital(kind: BuildingKind): kind is VitalKind {
  return BUILDINGS[kind].vital === true;
}

export function structureOf(kind: BuildingKind): Structure {
  return BUILDINGS[kind];
}

/** A trap lies too low to be hit, and enemies do not see it. */
export function isTrap(kind: BuildingKind): boolean {
  return BUILDINGS[kind].trap !== undefined;
}

/** It is there to be used up, so losing it is no loss. */
export function isExpendable(kind: BuildingKind): boolean {
  return isTrap(kind) || BUILDINGS[kind].spills === true;
}

export function isWeapon(kind: BuildingKind): boolean {
  return BUILDINGS[kind].tiers[0].weapon !== undefined;
}

/** A weapon, a trap, or what feeds one. */
export function isArmament(kind: BuildingKind): boolean {
  return isWeapon(kind) || BUILDINGS[kind].flame === true || isExpendable(kind);
}

export function isUpgradable(kind: BuildingKind): boolean {
  return BUILDINGS[kind].tiers.length > 1;
}

export const BUILDING_KINDS = keysOf(BUILDINGS);

export function isBuildingKind(name: string): name is BuildingKind {
  return name in BUILDINGS;
}

/** All that a player can ever build. */
export const BUILDABLE = BUILDING_KINDS.filter((kind) => !BUILDINGS[kind].vital);

export function buildableIn(version: number): BuildingKind[] {
  return BUILDABLE.filter((kind) => isDealtIn(version, BUILDINGS[kind]));
}
