// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/sprinter.e2e59fcc.json',
  pages: [
    { file: 'assets/atlases/sprinter-0.927afa89.webp', width: 1024, height: 240, bytes: 56772 },
    {
      file: 'assets/atlases/sprinter-1.7992a0eb.webp',
      width: 1024,
      height: 912,
      bytes: 260916,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'sprinter/idle'
  | 'sprinter/walk'
  | 'sprinter/ready'
  | 'sprinter/attack'
  | 'sprinter/hurt'
  | 'sprinter/die';
