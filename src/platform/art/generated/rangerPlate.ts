// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/rangerPlate.72099c70.json',
  pages: [
    { file: 'assets/atlases/rangerPlate-0.55117548.webp', width: 1024, height: 752, bytes: 207520 },
    {
      file: 'assets/atlases/rangerPlate-1.238bc4de.webp',
      width: 1024,
      height: 1024,
      bytes: 283920,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerPlate-2.a8b3f047.webp',
      width: 1024,
      height: 1024,
      bytes: 265008,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerPlate-3.af3de7af.webp',
      width: 1024,
      height: 1007,
      bytes: 274304,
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
