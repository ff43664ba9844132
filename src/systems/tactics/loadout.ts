import type { HeroKind } from '../catalog/heroes';
import { keysOf, sumOf } from '../core/lists';
import { holding, NO_HOLDER } from '../effects/held';
import type { Armour } from './content/effects/armours';
import { THROWABLE_POUNDS, type Throwable, type Throwables } from './content/throwables';
import { heroStats } from './effects/stats';
import type { HeroStats } from './effects/statTypes';

export type Loadout = Throwables & { readonly armour: Armour };

export const NO_THROWABLES: Throwables = { firepot: 0, frostFlask: 0, tonic: 0 };
export const PLAIN_LOADOUT: Loadout = { armour: 'mail', ...NO_THROWABLES };

export const THROWABLES = keysOf(THROWABLE_POUNDS);

export function isThrowable(name: string): name is Throwable {
  return name in THROWABLE_POUNDS;
}

export function throwablesIn(throwables = NO_THROWABLES): Throwable[] {
  return THROWABLES.filter((throwable) => throwables[throwable] > 0);
}

/** A negative `count` takes some out. */
export function withMore<Pack extends Throwables>(
  pack: Pack,
  throwable: Throwable,
  count: number,
): Pack {
  return { ...pack, [throwable]: Math.max(0, pack[throwable] + count) };
}

export function poundsPacked(throwables: Throwables): number {
  return sumOf(THROWABLES, (throwable) => throwables[throwable] * THROWABLE_POUNDS[throwable]);
}

/** A hero's figures in some armour, before any upgrade. */
export function statsInArmour(kind: HeroKind, armour: Armour): HeroStats {
  return heroStats(NO_HOLDER, { kind, effects: holding({ [armour]: 1 }) });
}

export function poundsOf(kind: HeroKind, loadout: Loadout): number {
  return statsInArmour(kind, loadout.armour).wornPounds + poundsPacked(loadout);
}
