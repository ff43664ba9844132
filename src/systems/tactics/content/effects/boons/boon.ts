import type { RoadFeat, RoadGift } from '../../../../catalog/crossing';
import type { Versioned } from '../../../../catalog/version';
import type { BattleEffect } from '../../../effects/effect';
import type { BuildingKind } from '../../buildings';

export const FAMILIES = ['force', 'fire', 'frost', 'works', 'company', 'road'] as const;
export type Family = (typeof FAMILIES)[number];

/** Something that a boon works on: a building, or a means that heroes, buildings or other boons give. */
export type Means =
  | BuildingKind
  | 'weapon'
  | 'trap'
  | 'shove'
  | 'fire'
  | 'pin'
  | 'ice'
  | 'bow'
  | 'melee'
  | 'meleeAbility'
  | 'laden'
  | 'company'
  | 'road';

/** Held by a whole battle, so it hears every moment and every blow. */
export interface BoonDef extends BattleEffect, Versioned {
  readonly family: Family;
  /** No dawn offers it: it comes of a wager, or as an expedition's prize. */
  readonly rare?: boolean;
  /** It is plain enough for a newcomer's first choice. */
  readonly simple?: boolean;
  /** It is offered only where all of these are to be had. */
  readonly needs: readonly Means[];
  readonly gives?: readonly Means[];
  /** It has a stack, and one more for each `per` of a feat on the last road, up to `most`. */
  readonly grows?: { readonly feat: RoadFeat; readonly per: number; readonly most: number };
  /** The runner has this on every road that follows. */
  readonly gift?: RoadGift;
  /** The figure in its description. */
  readonly amount?: number;
  /** How much the bots think of it, from 1 to 5. */
  readonly worth: number;
  /** Where it differs on the small islands of an expedition or a siege. `docs/balance.md` says how it was measured. */
  readonly ventureWorth?: number;
}

/** An entry is a function of its figure, so that its rule and its description cannot differ. */
export function withAmount(amount: number, entry: (amount: number) => BoonDef): BoonDef {
  return { ...entry(amount), amount };
}
