// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/rangerTunic.2b8ebe03.json',
  pages: [
    { file: 'assets/atlases/rangerTunic-0.958ab76f.webp', width: 1024, height: 672, bytes: 147622 },
    {
      file: 'assets/atlases/rangerTunic-1.1139dcc2.webp',
      width: 1024,
      height: 736,
      bytes: 147680,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerTunic-2.0a412a4a.webp',
      width: 1024,
      height: 692,
      bytes: 139836,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerTunic-3.8f5e3f52.webp',
      width: 1024,
      height: 736,
      bytes: 148390,
      isLate: true,
    },
    {
      file: 'assets/atlases/rangerTunic-4.74184037.webp',
      width: 1024,
      height: 725,
      bytes: 144618,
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
