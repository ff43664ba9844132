// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/warden.971b5069.json',
  pages: [
    { file: 'assets/atlases/warden-0.4e335683.webp', width: 1024, height: 784, bytes: 190610 },
    {
      file: 'assets/atlases/warden-1.e56d5b16.webp',
      width: 1024,
      height: 1024,
      bytes: 240136,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-2.5a73ce24.webp',
      width: 1024,
      height: 1024,
      bytes: 249782,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-3.158dd654.webp',
      width: 1024,
      height: 1015,
      bytes: 243120,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-4.b17a21da.webp',
      width: 1024,
      height: 109,
      bytes: 28492,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'warden/idle'
  | 'warden/walk'
  | 'warden/walk-drawn'
  | 'warden/carry'
  | 'warden/idle-drawn'
  | 'warden/draw'
  | 'warden/sheathe'
  | 'warden/hurt'
  | 'warden/fall'
  | 'warden/attack'
  | 'warden/mend'
  | 'warden/quake';
