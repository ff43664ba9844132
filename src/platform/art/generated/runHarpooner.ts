// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runHarpooner.6bb8681c.json',
  pages: [
    {
      file: 'assets/atlases/runHarpooner-0.4d0d51a1.webp',
      width: 1024,
      height: 1022,
      bytes: 114426,
    },
    { file: 'assets/atlases/runHarpooner-1.46797d9f.webp', width: 1024, height: 456, bytes: 39426 },
    {
      file: 'assets/atlases/runHarpooner-2.dfee4965.webp',
      width: 1024,
      height: 711,
      bytes: 59610,
      isLate: true,
    },
    {
      file: 'assets/atlases/runHarpooner-3.3931c4b2.webp',
      width: 1024,
      height: 144,
      bytes: 15612,
      isLate: true,
    },
  ],
};

export type Clip =
  | 'run/harpooner/sprint'
  | 'run/harpooner/leap'
  | 'run/harpooner/skid'
  | 'run/harpooner/strike'
  | 'run/harpooner/flail'
  | 'run/harpooner/bowled'
  | 'run/harpooner/soar'
  | 'run/harpooner/surf'
  | 'run/harpooner/cheer'
  | 'run/harpooner/harpoon';
