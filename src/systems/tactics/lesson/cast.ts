import type { HeroKind } from '../../catalog/heroes';
import type { BuildingKind } from '../content/buildings';

/** The lesson's words name these, so it runs only where they are to be had. */
export const LESSON_HERO: HeroKind = 'knight';
export const LESSON_WEAPON: BuildingKind = 'tower';
