// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/springPlate.d7590a28.json',
  pages: [
    { file: 'assets/atlases/springPlate-0.6d220f21.webp', width: 1024, height: 73, bytes: 14254 },
    {
      file: 'assets/atlases/springPlate-1.a0d4aacf.webp',
      width: 1024,
      height: 224,
      bytes: 55290,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  | 'springPlate/body'
  | 'springPlate/damaged'
  | 'springPlate/shadow'
  | 'springPlate/motion'
  | 'springPlate/fire';
