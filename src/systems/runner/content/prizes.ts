import type { FortPrizeKind } from '../../catalog/crossing';
import type { Cargo } from './cargo';
import type { PowerUp } from './powerUps';

/** What a fork's way gives to whoever runs to its end. */
export type Prize =
  | { readonly kind: 'hoard'; readonly gems: number }
  | { readonly kind: 'powerUp'; readonly powerUp: PowerUp }
  /** A step of the multiplier that does not fade. A stumble loses it. */
  | { readonly kind: 'multiplier' }
  | { readonly kind: 'cargo'; readonly cargo: Readonly<Partial<Cargo>> }
  /** The expedition knows which one it is, and hands it over at the gate. */
  | { readonly kind: 'forFort'; readonly sort: FortPrizeKind };

export interface ForkPrizes {
  readonly safe: Prize;
  readonly bold: Prize;
}

/** It is worth nothing to a runner who never slips, and most to a beginner. */
export const SAFE_PRIZE: Prize = { kind: 'powerUp', powerUp: 'shield' };

/** Dealt as a deck. No power-up here changes the speed, since the prize comes just before a join. */
export const BOLD_PRIZES: readonly Prize[] = [
  { kind: 'hoard', gems: 50 },
  { kind: 'hoard', gems: 50 },
  { kind: 'multiplier' },
  { kind: 'multiplier' },
  { kind: 'powerUp', powerUp: 'double' },
  { kind: 'powerUp', powerUp: 'cleaver' },
  { kind: 'powerUp', powerUp: 'boots' },
];

export const ROAD_PRIZES: ForkPrizes = {
  safe: { kind: 'cargo', cargo: { wood: 5, stone: 4 } },
  bold: { kind: 'cargo', cargo: { survivor: 3 } },
};
