// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/house.e99ed741.json',
  pages: [
    { file: 'assets/atlases/house-0.d2178195.webp', width: 1024, height: 297, bytes: 40766 },
    {
      file: 'assets/atlases/house-1.748fd5ed.webp',
      width: 1024,
      height: 386,
      bytes: 78280,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip = 'house/body' | 'house/damaged' | 'house/shadow' | 'house/lit' | 'house/low';
