import { sumOf } from '../../core/lists';
import type { Battle } from '../battle';
import { SALVAGE } from '../content/resources';
import { heroStats } from '../effects/stats';
import type { Strength } from '../effects/statTypes';
import { poundsPacked } from '../loadout';
import type { Hero } from '../units';

export type Load = 'light' | 'medium' | 'heavy' | 'staggering';

/** The most pounds that are a light, a medium and a heavy load. */
const LIMITS: Record<Strength, readonly [number, number, number]> = {
  8: [26, 53, 80],
  10: [33, 66, 100],
  12: [43, 86, 130],
  14: [58, 116, 175],
  16: [76, 153, 230],
  18: [100, 200, 300],
};

export const SPEEDS: Readonly<Record<Load, number>> = {
  light: 6,
  medium: 4,
  heavy: 3,
  staggering: 1,
};
const SHEATHED_BONUS = 2;

export function loadLimits(strength: Strength): readonly [number, number, number] {
  return LIMITS[strength];
}

export function liftLimit(strength: Strength): number {
  return LIMITS[strength][2] * 2;
}

export function loadFor(strength: Strength, pounds: number): Load {
  const [light, medium, heavy] = LIMITS[strength];
  if (pounds <= light) return 'light';
  if (pounds <= medium) return 'medium';
  return pounds <= heavy ? 'heavy' : 'staggering';
}

export function poundsOn(battle: Battle, hero: Hero): number {
  const carried = sumOf(hero.carrying, (kind) => SALVAGE[kind].pounds);
  return heroStats(battle, hero).wornPounds + poundsPacked(hero.throwables) + carried;
}

export function loadOf(battle: Battle, hero: Hero): Load {
  return loadFor(heroStats(battle, hero).strength, poundsOn(battle, hero));
}

/** Cells a turn. */
export function speedOf(battle: Battle, hero: Hero): number {
  return (
    SPEEDS[loadOf(battle, hero)] +
    (hero.drawn ? 0 : SHEATHED_BONUS) +
    heroStats(battle, hero).extraSpeed
  );
}
