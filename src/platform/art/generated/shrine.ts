// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shrine.4ada4478.json',
  pages: [
    { file: 'assets/atlases/shrine-0.09fe31f6.webp', width: 1024, height: 368, bytes: 79710 },
    {
      file: 'assets/atlases/shrine-1.94b7b5f7.webp',
      width: 1024,
      height: 241,
      bytes: 49778,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  'shrine/body' | 'shrine/damaged' | 'shrine/shadow' | 'shrine/lit' | 'shrine/motion';
