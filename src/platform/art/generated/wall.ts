// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wall.ccf15a6e.json',
  pages: [
    { file: 'assets/atlases/wall-0.720247d2.webp', width: 1024, height: 347, bytes: 72910 },
    {
      file: 'assets/atlases/wall-1.078c6dc5.webp',
      width: 1024,
      height: 510,
      bytes: 104550,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  | 'wall/body'
  | 'wall/damaged'
  | 'wall/shadow'
  | 'wall/low'
  | 'wall2/body'
  | 'wall2/damaged'
  | 'wall2/shadow'
  | 'wall2/low';
