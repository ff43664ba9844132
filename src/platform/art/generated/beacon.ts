// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/beacon.de259883.json',
  pages: [
    { file: 'assets/atlases/beacon-0.0bd9a13b.webp', width: 1024, height: 327, bytes: 29276 },
    {
      file: 'assets/atlases/beacon-1.39d53241.webp',
      width: 1024,
      height: 333,
      bytes: 51320,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip = 'beacon/body' | 'beacon/damaged' | 'beacon/shadow' | 'beacon/lit' | 'beacon/low';
