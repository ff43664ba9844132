// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runMason.363aaae7.json',
  pages: [
    { file: 'assets/atlases/runMason-0.c0c85030.webp', width: 1024, height: 776, bytes: 70970 },
    { file: 'assets/atlases/runMason-1.7d25aff5.webp', width: 1024, height: 733, bytes: 61098 },
    {
      file: 'assets/atlases/runMason-2.3a0c32d7.webp',
      width: 1024,
      height: 971,
      bytes: 69280,
      isLate: true,
    },
  ],
};

export type Clip =
  | 'run/mason/sprint'
  | 'run/mason/leap'
  | 'run/mason/skid'
  | 'run/mason/strike'
  | 'run/mason/flail'
  | 'run/mason/bowled'
  | 'run/mason/soar'
  | 'run/mason/surf'
  | 'run/mason/cheer';
