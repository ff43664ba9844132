import { keysOf, sumOf } from '../core/lists';
import { ARMOURS, THROWABLE_POUNDS, type Armour, type Throwable } from './content/equipment';
import { HEROES, type HeroKind } from './content/heroes';

/** What a hero wears, and how many it has of each throwable. */
export type Loadout = Readonly<{ armour: Armour } & Record<Throwable, number>>;

export const PLAIN_LOADOUT: Loadout = { armour: 'mail', firepot: 0, frostFlask: 0, tonic: 0 };

export const THROWABLES = keysOf(THROWABLE_POUNDS);

export function isThrowable(name: string): name is Throwable {
  return name in THROWABLE_POUNDS;
}

export function throwablesIn(loadout = PLAIN_LOADOUT): Throwable[] {
  return THROWABLES.filter((throwable) => loadout[throwable] > 0);
}

/** A negative `count` takes some out. */
export function withMore(loadout: Loadout, throwable: Throwable, count: number): Loadout {
  return { ...loadout, [throwable]: Math.max(0, loadout[throwable] + count) };
}

export function poundsWorn(kind: HeroKind, armour: Armour): number {
  return Math.round((HEROES[kind].wornPounds * ARMOURS[armour].weightPercent) / 100);
}

export function healthIn(kind: HeroKind, armour: Armour): number {
  return Math.round((HEROES[kind].health * ARMOURS[armour].healthPercent) / 100);
}

export function poundsOf(kind: HeroKind, loadout = PLAIN_LOADOUT): number {
  const packed = sumOf(THROWABLES, (throwable) => loadout[throwable] * THROWABLE_POUNDS[throwable]);
  return poundsWorn(kind, loadout.armour) + packed;
}
