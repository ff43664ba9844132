// Written by `npm run art`. Change the definitions in tools/art instead.
export const ICON_SHEET = {
  file: 'assets/atlases/icons.8d05745a.webp',
  columns: 8,
  rows: 1,
} as const;

/** In the sheet's reading order. */
export const ICON_NAMES = ['gem', 'sword', 'sheath', 'axe', 'hammer'] as const;

export type IconName = (typeof ICON_NAMES)[number];
