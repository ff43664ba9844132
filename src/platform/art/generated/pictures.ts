// Written by `npm run art`. Change the definitions in tools/art instead.
export const PICTURES = {
  favicon: 'assets/pictures/favicon.acdc1e9b.webp',
  fort: 'assets/pictures/fort.10fe24b7.webp',
  run: 'assets/pictures/run.69ab1ad0.webp',
} as const;
