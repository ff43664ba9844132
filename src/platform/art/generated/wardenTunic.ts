// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wardenTunic.5137440f.json',
  pages: [
    { file: 'assets/atlases/wardenTunic-0.ef870230.webp', width: 1024, height: 656, bytes: 123090 },
    {
      file: 'assets/atlases/wardenTunic-1.a230b5dd.webp',
      width: 1024,
      height: 976,
      bytes: 160652,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenTunic-2.091da830.webp',
      width: 1024,
      height: 976,
      bytes: 175796,
      isLate: true,
    },
    {
      file: 'assets/atlases/wardenTunic-3.aa4b8ee0.webp',
      width: 1024,
      height: 964,
      bytes: 175282,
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
