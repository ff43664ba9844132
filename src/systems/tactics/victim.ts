import type { Building } from './building/building';
import type { Enemy, Hero } from './units';

/** Whatever has health, and can hold effects. */
export type Victim = Hero | Enemy | Building;

export function isBuilding(victim: Victim): victim is Building {
  return !('role' in victim);
}

export function isEnemy(victim: Victim): victim is Enemy {
  return 'role' in victim && victim.role === 'enemy';
}

export function isHero(victim: Victim | undefined): victim is Hero {
  return victim !== undefined && 'role' in victim && victim.role === 'hero';
}
