/** What heroes and the keep may be dyed. With `own`, each keeps the colour that it was made in. */
export const COLOUR_KINDS = ['own', 'crimson', 'forest', 'violet', 'gold', 'midnight'] as const;
export type Colour = (typeof COLOUR_KINDS)[number];

export const BANNER_KINDS = ['none', 'sun', 'stag', 'wave', 'flame', 'star', 'crown'] as const;
export type BannerKind = (typeof BANNER_KINDS)[number];

/** It changes how the game looks, and no rule. */
export interface Finery {
  readonly colour: Colour;
  readonly banner: BannerKind;
}
