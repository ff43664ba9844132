// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knightTunic.9052986d.json',
  pages: [
    { file: 'assets/atlases/knightTunic-0.9c0fd7b0.webp', width: 1024, height: 608, bytes: 163998 },
    {
      file: 'assets/atlases/knightTunic-1.cfce96f4.webp',
      width: 1024,
      height: 1019,
      bytes: 231970,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightTunic-2.66af04c6.webp',
      width: 1024,
      height: 1024,
      bytes: 238894,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightTunic-3.d2c44ed3.webp',
      width: 1024,
      height: 1015,
      bytes: 240700,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'knightTunic/idle'
  | 'knightTunic/walk'
  | 'knightTunic/walk-drawn'
  | 'knightTunic/carry'
  | 'knightTunic/idle-drawn'
  | 'knightTunic/draw'
  | 'knightTunic/sheathe'
  | 'knightTunic/hurt'
  | 'knightTunic/fall'
  | 'knightTunic/throw'
  | 'knightTunic/attack'
  | 'knightTunic/bash'
  | 'knightTunic/sweep';
