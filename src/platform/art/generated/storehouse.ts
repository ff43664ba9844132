// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/storehouse.b130ee08.json',
  pages: [
    { file: 'assets/atlases/storehouse-0.2e5b2499.webp', width: 1024, height: 504, bytes: 53662 },
    {
      file: 'assets/atlases/storehouse-1.997bd9bb.webp',
      width: 1024,
      height: 687,
      bytes: 94660,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  | 'storehouse/body'
  | 'storehouse/damaged'
  | 'storehouse/shadow'
  | 'storehouse/lit'
  | 'storehouse/low';
