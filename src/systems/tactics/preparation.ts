import type { RoadTally } from '../catalog/crossing';
import type { HeroKind } from '../catalog/heroes';
import { leastBy, sumOf } from '../core/lists';
import type { HeldEffects } from '../effects/held';
import type { Boon } from './content/effects/boons';
import type { Abilities } from './effects/statTypes';
import {
  NO_THROWABLES,
  PLAIN_LOADOUT,
  poundsOf,
  statsInArmour,
  THROWABLES,
  throwablesIn,
  withMore,
  type Loadout,
} from './loadout';
import { loadFor } from './movement/load';

/** What a company has with it, far from home. */
export interface Venture {
  readonly abilities: Readonly<Partial<Record<HeroKind, Abilities>>>;
  readonly boons: readonly Boon[];
  readonly keepDamage: number;
  readonly road?: RoadTally;
  /** The only boons that may be dealt. */
  readonly pool?: readonly Boon[];
  /** Others fight this same battle, so its offers are fixed and its orders are kept. */
  readonly isContest?: boolean;
}

/** What the player brings to a mission. */
export interface Preparation {
  readonly loadouts: Readonly<Partial<Record<HeroKind, Loadout>>>;
  /** They hold for the whole battle. */
  readonly effects: HeldEffects;
  /** What boons are dealt from. Left out, it is the island's seed or name. */
  readonly boonSeed?: string;
  /** Set in an expedition and a siege, whose battles keep a chronicle. */
  readonly venture?: Venture;
}

/** Any more throwables are earned, from finds and boons. */
export const MOST_PACKED = 1;

/** Nobody sets out with more than a heavy load, which leaves every hero able to lift salvage. */
export function canSetOut(kind: HeroKind, loadout: Loadout): boolean {
  const { strength } = statsInArmour(kind, loadout.armour);
  return (
    sumOf(THROWABLES, (throwable) => loadout[throwable]) <= MOST_PACKED &&
    loadFor(strength, poundsOf(kind, loadout)) !== 'staggering'
  );
}

/** The hero's own. Of a pack that is too full, it takes what it has most of. */
export function loadoutFor(loadouts: Preparation['loadouts'], kind: HeroKind): Loadout {
  const loadout = loadouts[kind] ?? PLAIN_LOADOUT;
  const favourite = leastBy(throwablesIn(loadout), (throwable) => -loadout[throwable]);
  const bare = { ...loadout, ...NO_THROWABLES };
  const choices = [loadout, favourite ? withMore(bare, favourite, MOST_PACKED) : bare, bare];
  return choices.find((choice) => canSetOut(kind, choice)) ?? PLAIN_LOADOUT;
}
