// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knightPlate.3819625b.json',
  pages: [
    { file: 'assets/atlases/knightPlate-0.0f69a2b3.webp', width: 1024, height: 799, bytes: 166014 },
    {
      file: 'assets/atlases/knightPlate-1.f472550a.webp',
      width: 1024,
      height: 880,
      bytes: 177700,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightPlate-2.8b028e15.webp',
      width: 1024,
      height: 818,
      bytes: 165006,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightPlate-3.c9f5f55d.webp',
      width: 1024,
      height: 880,
      bytes: 171904,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightPlate-4.04887082.webp',
      width: 1024,
      height: 865,
      bytes: 166162,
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
