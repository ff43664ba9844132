// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/oilBarrel.4da114a2.json',
  pages: [
    { file: 'assets/atlases/oilBarrel-0.2d451f56.webp', width: 1024, height: 148, bytes: 39156 },
    {
      file: 'assets/atlases/oilBarrel-1.5a13b4cf.webp',
      width: 1024,
      height: 87,
      bytes: 2338,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip = 'oilBarrel/body' | 'oilBarrel/damaged' | 'oilBarrel/shadow' | 'oilBarrel/roll';
