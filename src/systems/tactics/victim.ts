import type { Building } from './building/building';
import type { Enemy, Hero } from './units';

/** Whatever has health, and can hold effects. */
export type Victim = Hero | Enemy | Building;

export function isBuilding(thing: object): thing is Building {
  return 'tier' in thing;
}

export function isEnemy(thing: object): thing is Enemy {
  return 'role' in thing && thing.role === 'enemy';
}

export function isHero(thing: object | undefined): thing is Hero {
  return thing !== undefined && 'role' in thing && thing.role === 'hero';
}
