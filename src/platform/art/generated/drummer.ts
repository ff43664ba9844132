// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/drummer.2fc614bf.json',
  pages: [
    { file: 'assets/atlases/drummer-0.cd655315.webp', width: 1024, height: 405, bytes: 85686 },
    {
      file: 'assets/atlases/drummer-1.65339c25.webp',
      width: 1024,
      height: 862,
      bytes: 219168,
      isLate: true,
    },
    {
      file: 'assets/atlases/drummer-2.95079503.webp',
      width: 1024,
      height: 864,
      bytes: 208122,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'drummer/idle'
  | 'drummer/walk'
  | 'drummer/ready'
  | 'drummer/attack'
  | 'drummer/hurt'
  | 'drummer/die';
