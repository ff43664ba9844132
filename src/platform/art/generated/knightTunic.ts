// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knightTunic.9052986d.json',
  pages: [
    { file: 'assets/atlases/knightTunic-0.74dc5f43.webp', width: 1024, height: 608, bytes: 121678 },
    {
      file: 'assets/atlases/knightTunic-1.bdac96d7.webp',
      width: 1024,
      height: 1019,
      bytes: 168568,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightTunic-2.b76856da.webp',
      width: 1024,
      height: 1024,
      bytes: 173966,
      isLate: true,
    },
    {
      file: 'assets/atlases/knightTunic-3.f35dbe77.webp',
      width: 1024,
      height: 1015,
      bytes: 174182,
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
