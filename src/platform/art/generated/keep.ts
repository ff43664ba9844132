// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/keep.f99a5247.json',
  pages: [
    { file: 'assets/atlases/keep-0.e7825de7.webp', width: 1024, height: 736, bytes: 96378 },
    {
      file: 'assets/atlases/keep-1.a01d0573.webp',
      width: 1024,
      height: 750,
      bytes: 80474,
      isLate: true,
    },
    {
      file: 'assets/atlases/keep-2.aa09dc22.webp',
      width: 1024,
      height: 872,
      bytes: 98388,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  'keep/body' | 'keep/damaged' | 'keep/shadow' | 'keep/lit' | 'keep/low' | 'keep/motion';
