// Written by `npm run art`. Change the definitions in tools/art instead.
export const PICTURES = {
  favicon: 'assets/pictures/favicon.acdc1e9b.webp',
  fort: 'assets/pictures/fort.3d181b68.webp',
  run: 'assets/pictures/run.d817a320.webp',
} as const;
