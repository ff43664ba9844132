// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/brazier.ad2ac94a.json',
  pages: [
    { file: 'assets/atlases/brazier-0.f7c53905.webp', width: 1024, height: 110, bytes: 17988 },
    {
      file: 'assets/atlases/brazier-1.b33d6d64.webp',
      width: 1024,
      height: 105,
      bytes: 6012,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  'brazier/body' | 'brazier/damaged' | 'brazier/shadow' | 'brazier/lit' | 'brazier/motion';
