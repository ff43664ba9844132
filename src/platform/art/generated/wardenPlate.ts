// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wardenPlate.34f1c00a.json',
  pages: [
    { file: 'assets/atlases/wardenPlate-0.baac78c7.webp', width: 1024, height: 832, bytes: 159138 },
    {
      file: 'assets/atlases/wardenPlate-1.521363bb.webp',
      width: 1024,
      height: 864,
      bytes: 150218,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenPlate-2.80a4783c.webp',
      width: 1024,
      height: 846,
      bytes: 163926,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenPlate-3.38101f26.webp',
      width: 1024,
      height: 863,
      bytes: 161560,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenPlate-4.b08368e5.webp',
      width: 1024,
      height: 864,
      bytes: 157948,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'wardenPlate/idle'
  | 'wardenPlate/walk'
  | 'wardenPlate/walk-drawn'
  | 'wardenPlate/carry'
  | 'wardenPlate/idle-drawn'
  | 'wardenPlate/draw'
  | 'wardenPlate/sheathe'
  | 'wardenPlate/hurt'
  | 'wardenPlate/fall'
  | 'wardenPlate/throw'
  | 'wardenPlate/attack'
  | 'wardenPlate/mend'
  | 'wardenPlate/quake';
