import { keysOf } from '../core/lists';
import { poolOf, type Versioned } from './version';

/** The campaign's three, who have a choice of armour. */
export const FOUNDERS = ['knight', 'ranger', 'warden'] as const;
export type Founder = (typeof FOUNDERS)[number];

/** Each runs the road and holds the fort. */
export const HERO_VERSIONS = {
  knight: { since: 1 },
  ranger: { since: 1 },
  warden: { since: 1 },
  harpooner: { since: 2 },
  alchemist: { since: 2 },
  mason: { since: 2 },
} as const satisfies Record<string, Versioned>;

export type HeroKind = keyof typeof HERO_VERSIONS;
export const HERO_KINDS = keysOf(HERO_VERSIONS);

export function heroesIn(version: number): HeroKind[] {
  return poolOf(HERO_VERSIONS, version);
}

export function isFounder(kind: HeroKind): kind is Founder {
  return FOUNDERS.some((founder) => founder === kind);
}
