// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runWarden.b801ed25.json',
  pages: [
    { file: 'assets/atlases/runWarden-0.070a85d9.webp', width: 1024, height: 1023, bytes: 105754 },
    { file: 'assets/atlases/runWarden-1.3360e260.webp', width: 1024, height: 501, bytes: 46062 },
    {
      file: 'assets/atlases/runWarden-2.c433c8d4.webp',
      width: 1024,
      height: 426,
      bytes: 37214,
      isLate: true,
    },
    {
      file: 'assets/atlases/runWarden-3.d2b6061e.webp',
      width: 1024,
      height: 428,
      bytes: 34898,
      isLate: true,
    },
  ],
};

export type Clip =
  | 'run/warden/sprint'
  | 'run/warden/leap'
  | 'run/warden/skid'
  | 'run/warden/strike'
  | 'run/warden/flail'
  | 'run/warden/bowled'
  | 'run/warden/soar'
  | 'run/warden/surf'
  | 'run/warden/cheer';
