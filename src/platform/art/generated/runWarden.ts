// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runWarden.b801ed25.json',
  pages: [
    { file: 'assets/atlases/runWarden-0.ed7cd039.webp', width: 1024, height: 1023, bytes: 146346 },
    { file: 'assets/atlases/runWarden-1.52b86841.webp', width: 1024, height: 501, bytes: 64200 },
    {
      file: 'assets/atlases/runWarden-2.a0cc6c86.webp',
      width: 1024,
      height: 426,
      bytes: 52216,
      isLate: true,
    },
    {
      file: 'assets/atlases/runWarden-3.69a96ba9.webp',
      width: 1024,
      height: 428,
      bytes: 49284,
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
