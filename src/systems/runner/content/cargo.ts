export const CARGO_KINDS = ['wood', 'stone', 'survivor'] as const;

export type CargoKind = (typeof CARGO_KINDS)[number];

/** How many of each were picked up. */
export type Cargo = Record<CargoKind, number>;

export const NO_CARGO: Readonly<Cargo> = { wood: 0, stone: 0, survivor: 0 };

/** What each segment of the road to a fort holds, in order, and whether it lies on a risky line. */
export const SEGMENT_CARGO: readonly { kind: CargoKind; isRisky: boolean }[] = [
  { kind: 'wood', isRisky: false },
  { kind: 'stone', isRisky: true },
  { kind: 'wood', isRisky: false },
  { kind: 'survivor', isRisky: true },
  { kind: 'stone', isRisky: false },
  { kind: 'wood', isRisky: true },
];

/** This much earns the whole bonus. The road holds more, so a few may be missed. */
export const FULL_LOAD: Readonly<Cargo> = { wood: 12, stone: 8, survivor: 3 };

export function isCargo(kind: string): kind is CargoKind {
  return kind in FULL_LOAD;
}
