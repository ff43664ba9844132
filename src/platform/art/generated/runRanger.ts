// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runRanger.86d547d3.json',
  pages: [
    { file: 'assets/atlases/runRanger-0.777c43eb.webp', width: 1024, height: 976, bytes: 124638 },
    {
      file: 'assets/atlases/runRanger-1.c1aa6ca4.webp',
      width: 1024,
      height: 526,
      bytes: 55172,
      isLate: true,
    },
  ],
};

export type Clip =
  | 'run/ranger/sprint'
  | 'run/ranger/leap'
  | 'run/ranger/skid'
  | 'run/ranger/strike'
  | 'run/ranger/flail'
  | 'run/ranger/bowled'
  | 'run/ranger/soar'
  | 'run/ranger/surf'
  | 'run/ranger/cheer'
  | 'run/ranger/arrow';
