// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/warden.e3591493.json',
  pages: [
    { file: 'assets/atlases/warden-0.0299029d.webp', width: 1024, height: 784, bytes: 190658 },
    {
      file: 'assets/atlases/warden-1.53007278.webp',
      width: 1024,
      height: 832,
      bytes: 195930,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-2.2e4aa4dc.webp',
      width: 1024,
      height: 819,
      bytes: 203094,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-3.6be28857.webp',
      width: 1024,
      height: 827,
      bytes: 200276,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-4.63c1cdc2.webp',
      width: 1024,
      height: 832,
      bytes: 194078,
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
  | 'warden/throw'
  | 'warden/attack'
  | 'warden/mend'
  | 'warden/quake';
