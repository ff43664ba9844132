// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/catapult.b082ba7f.json',
  pages: [
    { file: 'assets/atlases/catapult-0.f92f3725.webp', width: 1024, height: 428, bytes: 74316 },
    {
      file: 'assets/atlases/catapult-1.df8e4486.webp',
      width: 1024,
      height: 606,
      bytes: 112348,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  | 'catapult/body'
  | 'catapult/damaged'
  | 'catapult/shadow'
  | 'catapult/motion'
  | 'catapult/fire'
  | 'catapult2/body'
  | 'catapult2/damaged'
  | 'catapult2/shadow'
  | 'catapult2/motion'
  | 'catapult2/fire';
