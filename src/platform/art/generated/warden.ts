// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/warden.e3591493.json',
  pages: [
    { file: 'assets/atlases/warden-0.168795d3.webp', width: 1024, height: 784, bytes: 142214 },
    {
      file: 'assets/atlases/warden-1.1408b114.webp',
      width: 1024,
      height: 832,
      bytes: 142586,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-2.e4a5a54d.webp',
      width: 1024,
      height: 819,
      bytes: 149226,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-3.ab79fefd.webp',
      width: 1024,
      height: 827,
      bytes: 147316,
      isLate: true,
    },
    {
      file: 'assets/atlases/warden-4.444e847b.webp',
      width: 1024,
      height: 832,
      bytes: 141818,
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
