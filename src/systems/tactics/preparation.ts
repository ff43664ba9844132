import type { HeroKind } from '../catalog/heroes';
import type { HeldEffects } from '../effects/held';
import { PLAIN_LOADOUT, poundsOf, statsInArmour, type Loadout } from './loadout';
import { loadFor } from './movement/load';

/** What the player brings to a mission. */
export interface Preparation {
  readonly loadouts: Readonly<Partial<Record<HeroKind, Loadout>>>;
  /** They hold for the whole battle. */
  readonly effects: HeldEffects;
}

/** Nobody sets out with more than a heavy load, which leaves every hero able to lift salvage. */
export function canSetOut(kind: HeroKind, loadout: Loadout): boolean {
  return (
    loadFor(statsInArmour(kind, loadout.armour).strength, poundsOf(kind, loadout)) !== 'staggering'
  );
}

/** The hero's own, unless it has none or could not set out with it. */
export function loadoutFor(loadouts: Preparation['loadouts'], kind: HeroKind): Loadout {
  const loadout = loadouts[kind];
  return loadout && canSetOut(kind, loadout) ? loadout : PLAIN_LOADOUT;
}
