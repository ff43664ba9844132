// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/springPlate.bf50e097.json',
  pages: [
    { file: 'assets/atlases/springPlate-0.6d220f21.webp', width: 1024, height: 73, bytes: 14254 },
    {
      file: 'assets/atlases/springPlate-1.3d84d7c5.webp',
      width: 1024,
      height: 238,
      bytes: 57148,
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
