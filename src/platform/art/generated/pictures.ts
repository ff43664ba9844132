// Written by `npm run art`. Change the definitions in tools/art instead.
export const PICTURES = {
  favicon: 'assets/pictures/favicon.acdc1e9b.webp',
  fort: 'assets/pictures/fort.12383d25.webp',
  run: 'assets/pictures/run.53feac76.webp',
} as const;
