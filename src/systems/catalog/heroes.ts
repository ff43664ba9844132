/** The campaign's three, who have a choice of armour. */
export const FOUNDERS = ['knight', 'ranger', 'warden'] as const;
export type Founder = (typeof FOUNDERS)[number];

/** Each runs the road and holds the fort. */
export const HERO_KINDS = [...FOUNDERS, 'harpooner', 'alchemist', 'mason'] as const;
export type HeroKind = (typeof HERO_KINDS)[number];

export function isFounder(kind: HeroKind): kind is Founder {
  return FOUNDERS.some((founder) => founder === kind);
}
