// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knight.7ed09bfe.json',
  pages: [
    { file: 'assets/atlases/knight-0.58b3a977.webp', width: 1024, height: 672, bytes: 184700 },
    {
      file: 'assets/atlases/knight-1.185695d0.webp',
      width: 1024,
      height: 672,
      bytes: 163716,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-2.3a7c9cd2.webp',
      width: 1024,
      height: 672,
      bytes: 166004,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-3.f059a614.webp',
      width: 1024,
      height: 644,
      bytes: 155604,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-4.26e8d366.webp',
      width: 1024,
      height: 612,
      bytes: 151728,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-5.3d2f396c.webp',
      width: 1024,
      height: 670,
      bytes: 157370,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'knight/idle'
  | 'knight/walk'
  | 'knight/walk-drawn'
  | 'knight/carry'
  | 'knight/idle-drawn'
  | 'knight/draw'
  | 'knight/sheathe'
  | 'knight/hurt'
  | 'knight/fall'
  | 'knight/throw'
  | 'knight/attack'
  | 'knight/bash'
  | 'knight/sweep';
