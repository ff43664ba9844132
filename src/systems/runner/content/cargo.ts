export const CARGO_KINDS = ['wood', 'stone', 'survivor'] as const;

export type CargoKind = (typeof CARGO_KINDS)[number];

/** How many of each were picked up. */
export type Cargo = Record<CargoKind, number>;

export const NO_CARGO: Readonly<Cargo> = { wood: 0, stone: 0, survivor: 0 };

/** What a segment of the road to a fort holds, in order, and whether each lies on a risky line. */
export type CargoLoad = readonly { kind: CargoKind; isRisky: boolean }[];

export const GOODS_LOAD: CargoLoad = [
  { kind: 'wood', isRisky: false },
  { kind: 'stone', isRisky: true },
  { kind: 'wood', isRisky: false },
  { kind: 'stone', isRisky: false },
  { kind: 'wood', isRisky: true },
];

export const RESCUE_LOAD = GOODS_LOAD.toSpliced(3, 0, { kind: 'survivor', isRisky: true });

/** This much earns the whole bonus. A road's fork fills either the goods or the survivors. */
export const FULL_LOAD: Readonly<Cargo> = { wood: 12, stone: 8, survivor: 3 };

export function isCargo(kind: string): kind is CargoKind {
  return kind in FULL_LOAD;
}
