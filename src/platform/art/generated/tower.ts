// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/tower.b1d0b4d6.json',
  pages: [
    { file: 'assets/atlases/tower-0.d6639d6f.webp', width: 1024, height: 400, bytes: 109912 },
    {
      file: 'assets/atlases/tower-1.c79f1a41.webp',
      width: 1024,
      height: 496,
      bytes: 124720,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  | 'tower/body'
  | 'tower/damaged'
  | 'tower/shadow'
  | 'tower/lit'
  | 'tower/low'
  | 'tower/motion'
  | 'tower/fire'
  | 'tower2/body'
  | 'tower2/damaged'
  | 'tower2/shadow'
  | 'tower2/lit'
  | 'tower2/low'
  | 'tower2/motion'
  | 'tower2/fire';
