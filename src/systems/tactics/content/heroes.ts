import type { ActionKind } from './actions';

export type Strength = 8 | 10 | 12 | 14 | 16 | 18;

export interface HeroDef {
  readonly health: number;
  readonly strength: Strength;
  /** Armour and weapons. */
  readonly wornPounds: number;
  readonly attack: ActionKind;
  readonly abilities: readonly [ActionKind, ActionKind];
}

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
} as const satisfies Record<string, HeroDef>;

export type HeroKind = keyof typeof TABLE;

export const HEROES: Readonly<Record<HeroKind, HeroDef>> = TABLE;
