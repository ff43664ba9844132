// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knightPlate.3819625b.json',
  pages: [
    { file: 'assets/atlases/knightPlate-0.a7e999a7.webp', width: 1024, height: 799, bytes: 220620 },
    {
      file: 'assets/atlases/knightPlate-1.0da788ac.webp',
      width: 1024,
      height: 880,
      bytes: 239384,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightPlate-2.8dfa8fdd.webp',
      width: 1024,
      height: 818,
      bytes: 221942,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightPlate-3.88a15716.webp',
      width: 1024,
      height: 880,
      bytes: 232132,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightPlate-4.6feb72e4.webp',
      width: 1024,
      height: 865,
      bytes: 224776,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'knightPlate/idle'
  | 'knightPlate/walk'
  | 'knightPlate/walk-drawn'
  | 'knightPlate/carry'
  | 'knightPlate/idle-drawn'
  | 'knightPlate/draw'
  | 'knightPlate/sheathe'
  | 'knightPlate/hurt'
  | 'knightPlate/fall'
  | 'knightPlate/throw'
  | 'knightPlate/attack'
  | 'knightPlate/bash'
  | 'knightPlate/sweep';
