// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wardenPlate.34f1c00a.json',
  pages: [
    { file: 'assets/atlases/wardenPlate-0.89286fc1.webp', width: 1024, height: 832, bytes: 211024 },
    {
      file: 'assets/atlases/wardenPlate-1.3fd8e829.webp',
      width: 1024,
      height: 864,
      bytes: 204212,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenPlate-2.55effc13.webp',
      width: 1024,
      height: 846,
      bytes: 220156,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenPlate-3.91f341de.webp',
      width: 1024,
      height: 863,
      bytes: 217482,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenPlate-4.12cdeb4e.webp',
      width: 1024,
      height: 864,
      bytes: 214396,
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
