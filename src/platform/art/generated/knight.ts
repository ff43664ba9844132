// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knight.b51fd0ef.json',
  pages: [
    { file: 'assets/atlases/knight-0.34cf3bc5.webp', width: 1024, height: 672, bytes: 184724 },
    {
      file: 'assets/atlases/knight-1.dd372ef8.webp',
      width: 1024,
      height: 896,
      bytes: 214154,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-2.76cd78bb.webp',
      width: 1024,
      height: 896,
      bytes: 220202,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-3.4cd62ad7.webp',
      width: 1024,
      height: 870,
      bytes: 213596,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-4.88d19ac1.webp',
      width: 1024,
      height: 555,
      bytes: 116188,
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
  | 'knight/attack'
  | 'knight/bash'
  | 'knight/sweep';
