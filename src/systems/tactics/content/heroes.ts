import type { HeroKind } from '../../catalog/heroes';
import type { HeroStats } from '../effects/statTypes';

type HeroDef = Omit<HeroStats, 'extraSpeed'>;

const TABLE = {
  knight: {
    health: 12,
    strength: 16,
    wornPounds: 55,
    attack: 'sword',
    abilities: ['bash', 'sweep'],
    spares: ['lunge', 'stagger'],
  },
  ranger: {
    health: 8,
    strength: 10,
    wornPounds: 20,
    attack: 'bow',
    abilities: ['pin', 'volley'],
    spares: ['pierce', 'snare'],
  },
  warden: {
    health: 12,
    strength: 14,
    wornPounds: 45,
    attack: 'hammer',
    abilities: ['mend', 'quake'],
    spares: ['aegis', 'heave'],
  },
  harpooner: {
    health: 11,
    strength: 12,
    wornPounds: 30,
    attack: 'harpoon',
    abilities: ['reel', 'grapple'],
    spares: ['net', 'trawl'],
  },
  alchemist: {
    health: 9,
    strength: 12,
    wornPounds: 25,
    attack: 'vial',
    abilities: ['blaze', 'swap'],
    spares: ['slick', 'scatter'],
  },
  mason: {
    health: 14,
    strength: 16,
    wornPounds: 55,
    attack: 'maul',
    abilities: ['raise', 'barricade'],
    spares: ['sink', 'rockslide'],
  },
} as const satisfies Record<HeroKind, HeroDef>;

export const HEROES: Readonly<Record<HeroKind, HeroDef>> = TABLE;

/** A hero's attack and its four abilities. */
export type OwnAction<Kind extends HeroKind> =
  (typeof TABLE)[Kind]['attack'] | (typeof TABLE)[Kind]['abilities' | 'spares'][number];
