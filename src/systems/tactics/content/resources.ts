import { keysOf } from '../../core/lists';
import { ticksIn } from '../../core/time';
import type { Throwable } from './throwables';

export const RESOURCES = ['wood', 'stone'] as const;
export type Resource = (typeof RESOURCES)[number];
export type Goods = Record<Resource, number>;

export function addGoods(to: Goods, goods: Readonly<Goods>, times = 1): void {
  for (const resource of RESOURCES) to[resource] += goods[resource] * times;
}

export function covers(stock: Readonly<Goods>, cost: Readonly<Goods>): boolean {
  return RESOURCES.every((resource) => stock[resource] >= cost[resource]);
}

interface DepositDef {
  readonly resource: Resource;
  readonly amount: number;
  /** The work in one unit of it. */
  readonly ticks: number;
  /** How many workers may reserve it at once. */
  readonly room: number;
}

export const DEPOSITS = {
  tree: { resource: 'wood', amount: 9, ticks: ticksIn(2.2), room: 1 },
  rock: { resource: 'stone', amount: 21, ticks: ticksIn(3.2), room: 2 },
} as const satisfies Record<string, DepositDef>;

export type DepositKind = keyof typeof DEPOSITS;

interface SalvageDef {
  readonly pounds: number;
  readonly goods: Goods;
  readonly gems: number;
  /** It is gone at dawn, unless it has reached the keep. */
  readonly fleeting: boolean;
  /** It is the mission's aim: it is lifted only at night, one at a time, and goes to the boat. */
  readonly forBoat?: boolean;
  /** Whoever brings it home gets one. */
  readonly throwable?: Throwable;
  /** They join the keep. */
  readonly workers?: number;
}

const FIND = { pounds: 100, goods: { wood: 0, stone: 0 }, gems: 2, fleeting: false } as const;

/** What a day can offer, far out on the island. Each has to be dug out before it can be lifted. */
const FINDS = {
  timber: { ...FIND, goods: { wood: 24, stone: 0 } },
  ore: { ...FIND, goods: { wood: 0, stone: 16 } },
  castaway: { ...FIND, workers: 1 },
  firepotCache: { ...FIND, throwable: 'firepot' },
  frostCache: { ...FIND, throwable: 'frostFlask' },
} as const satisfies Record<string, SalvageDef>;

/** What a map can place. */
const CARGO = {
  crate: { pounds: 60, goods: { wood: 8, stone: 4 }, gems: 1, fleeting: false },
  chest: { pounds: 110, goods: { wood: 15, stone: 15 }, gems: 10, fleeting: true },
  bell: { pounds: 170, goods: { wood: 0, stone: 0 }, gems: 5, fleeting: false, forBoat: true },
} as const satisfies Record<string, SalvageDef>;

export type FindKind = keyof typeof FINDS;
export type SalvageKind = keyof typeof CARGO | FindKind;

export const SALVAGE: Readonly<Record<SalvageKind, SalvageDef>> = { ...CARGO, ...FINDS };
export const PLACED_SALVAGE = keysOf(CARGO);
export const FIND_KINDS = keysOf(FINDS);

export function isFind(kind: string): kind is FindKind {
  return kind in FINDS;
}

export function isForBoat(kind: SalvageKind): boolean {
  return SALVAGE[kind].forBoat === true;
}
