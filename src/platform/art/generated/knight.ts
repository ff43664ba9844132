// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knight.7ed09bfe.json',
  pages: [
    { file: 'assets/atlases/knight-0.b67b034a.webp', width: 1024, height: 672, bytes: 137434 },
    {
      file: 'assets/atlases/knight-1.2ce5faba.webp',
      width: 1024,
      height: 672,
      bytes: 120178,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-2.e23bbc54.webp',
      width: 1024,
      height: 672,
      bytes: 122076,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-3.5e04cb93.webp',
      width: 1024,
      height: 644,
      bytes: 113438,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-4.17868fe2.webp',
      width: 1024,
      height: 612,
      bytes: 110566,
      isLate: true,
    },
    {
      file: 'assets/atlases/knight-5.f52f95c6.webp',
      width: 1024,
      height: 670,
      bytes: 115562,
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
