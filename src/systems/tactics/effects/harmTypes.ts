import type { ActionKind } from '../content/actions';
import type { Missile } from '../content/buildings';

export type HarmCause =
  | 'hero'
  | 'weapon'
  | 'strike'
  | 'freeStrike'
  | 'trap'
  | 'collision'
  | 'fall'
  | 'water'
  | 'burst'
  | 'fire';

/** Why a blow was more, or less, than its plain damage. */
export type Edge = 'flank' | 'height' | 'shield' | 'ward' | 'stunned' | 'armour' | 'drum';

export interface Harm {
  readonly amount: number;
  readonly cause: HarmCause;
  readonly edges?: readonly Edge[];
  /** What a hero did to deal it. */
  readonly action?: ActionKind;
  readonly missile?: Missile;
}
