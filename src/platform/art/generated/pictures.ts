// Written by `npm run art`. Change the definitions in tools/art instead.
export const PICTURES = {
  favicon: 'assets/pictures/favicon.acdc1e9b.webp',
  fort: 'assets/pictures/fort.c6a08964.webp',
  run: 'assets/pictures/run.d817a320.webp',
} as const;
