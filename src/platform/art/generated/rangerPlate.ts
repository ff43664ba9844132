// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/rangerPlate.72099c70.json',
  pages: [
    { file: 'assets/atlases/rangerPlate-0.249e62e9.webp', width: 1024, height: 752, bytes: 154848 },
    {
      file: 'assets/atlases/rangerPlate-1.7fa515b7.webp',
      width: 1024,
      height: 1024,
      bytes: 211760,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerPlate-2.1b192127.webp',
      width: 1024,
      height: 1024,
      bytes: 197432,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerPlate-3.ea15ad9c.webp',
      width: 1024,
      height: 1007,
      bytes: 204048,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'rangerPlate/idle'
  | 'rangerPlate/walk'
  | 'rangerPlate/walk-drawn'
  | 'rangerPlate/carry'
  | 'rangerPlate/idle-drawn'
  | 'rangerPlate/draw'
  | 'rangerPlate/sheathe'
  | 'rangerPlate/hurt'
  | 'rangerPlate/fall'
  | 'rangerPlate/throw'
  | 'rangerPlate/attack'
  | 'rangerPlate/pin'
  | 'rangerPlate/volley';
