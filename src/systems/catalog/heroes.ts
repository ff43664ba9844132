/** Each runs the road and holds the fort. */
export const HERO_KINDS = ['knight', 'ranger', 'warden'] as const;
export type HeroKind = (typeof HERO_KINDS)[number];
