// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/digger.e574a7a9.json',
  pages: [
    { file: 'assets/atlases/digger-0.98ff8c52.webp', width: 1024, height: 351, bytes: 67578 },
    {
      file: 'assets/atlases/digger-1.6b8d6d79.webp',
      width: 1024,
      height: 720,
      bytes: 139574,
      isLate: true,
    },
    {
      file: 'assets/atlases/digger-2.e38544e7.webp',
      width: 1024,
      height: 717,
      bytes: 139284,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'digger/idle'
  | 'digger/walk'
  | 'digger/ready'
  | 'digger/attack'
  | 'digger/hurt'
  | 'digger/die'
  | 'digger/mound'
  | 'digger/surface';
