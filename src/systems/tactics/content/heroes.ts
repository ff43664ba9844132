import type { HeroKind } from '../../catalog/heroes';
import type { HeroStats } from '../effects/statTypes';

const TABLE = {
  knight: {
    health: 12,
    strength: 16,
    wornPounds: 55,
    attack: 'sword',
    abilities: ['bash', 'sweep'],
  },
  ranger: { health: 8, strength: 10, wornPounds: 20, attack: 'bow', abilities: ['pin', 'volley'] },
  warden: {
    health: 12,
    strength: 14,
    wornPounds: 45,
    attack: 'hammer',
    abilities: ['mend', 'quake'],
  },
} as const satisfies Record<HeroKind, HeroStats>;

export const HEROES: Readonly<Record<HeroKind, HeroStats>> = TABLE;

/** A hero's attack and its abilities. */
export type OwnAction<Kind extends HeroKind> =
  (typeof TABLE)[Kind]['attack'] | (typeof TABLE)[Kind]['abilities'][number];
