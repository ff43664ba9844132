// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/rangerTunic.2b8ebe03.json',
  pages: [
    { file: 'assets/atlases/rangerTunic-0.a309080d.webp', width: 1024, height: 672, bytes: 197220 },
    {
      file: 'assets/atlases/rangerTunic-1.539a90ac.webp',
      width: 1024,
      height: 736,
      bytes: 199114,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerTunic-2.1449b404.webp',
      width: 1024,
      height: 692,
      bytes: 190300,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerTunic-3.8532f402.webp',
      width: 1024,
      height: 736,
      bytes: 200864,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerTunic-4.ba9484a9.webp',
      width: 1024,
      height: 725,
      bytes: 196652,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'rangerTunic/idle'
  | 'rangerTunic/walk'
  | 'rangerTunic/walk-drawn'
  | 'rangerTunic/carry'
  | 'rangerTunic/idle-drawn'
  | 'rangerTunic/draw'
  | 'rangerTunic/sheathe'
  | 'rangerTunic/hurt'
  | 'rangerTunic/fall'
  | 'rangerTunic/throw'
  | 'rangerTunic/attack'
  | 'rangerTunic/pin'
  | 'rangerTunic/volley';
