// Written by `npm run art`. Change the definitions in tools/art instead.
export const ICON_SHEET = {
  file: 'assets/atlases/icons.1a868b29.webp',
  columns: 8,
  rows: 5,
} as const;

/** In the sheet's reading order. */
export const ICON_NAMES = [
  'gem',
  'sword',
  'sheath',
  'axe',
  'hammer',
  'attack',
  'lift',
  'drop',
  'upgrade',
  'bash',
  'sweep',
  'pin',
  'volley',
  'mend',
  'quake',
  'bow',
  'knight',
  'worker',
  'shambler',
  'power-magnet',
  'power-shield',
  'power-double',
  'power-dash',
  'power-wings',
  'heart',
  'sun',
  'moon',
  'weight',
  'boot',
  'trophy',
  'skull',
  'hourglass',
  'coin',
] as const;

export type IconName = (typeof ICON_NAMES)[number];
