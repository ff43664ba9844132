// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wardenTunic.5137440f.json',
  pages: [
    { file: 'assets/atlases/wardenTunic-0.016051dc.webp', width: 1024, height: 656, bytes: 166478 },
    {
      file: 'assets/atlases/wardenTunic-1.ff895a68.webp',
      width: 1024,
      height: 976,
      bytes: 219884,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenTunic-2.1b2f8b85.webp',
      width: 1024,
      height: 976,
      bytes: 240220,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenTunic-3.f647bebb.webp',
      width: 1024,
      height: 964,
      bytes: 240358,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'wardenTunic/idle'
  | 'wardenTunic/walk'
  | 'wardenTunic/walk-drawn'
  | 'wardenTunic/carry'
  | 'wardenTunic/idle-drawn'
  | 'wardenTunic/draw'
  | 'wardenTunic/sheathe'
  | 'wardenTunic/hurt'
  | 'wardenTunic/fall'
  | 'wardenTunic/throw'
  | 'wardenTunic/attack'
  | 'wardenTunic/mend'
  | 'wardenTunic/quake';
