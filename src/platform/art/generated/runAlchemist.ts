// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runAlchemist.db08a5f1.json',
  pages: [
    {
      file: 'assets/atlases/runAlchemist-0.8c03af46.webp',
      width: 1024,
      height: 908,
      bytes: 116964,
    },
    { file: 'assets/atlases/runAlchemist-1.35d13a62.webp', width: 1024, height: 286, bytes: 30420 },
    {
      file: 'assets/atlases/runAlchemist-2.a16624cb.webp',
      width: 1024,
      height: 629,
      bytes: 68586,
      isLate: true,
    },
  ],
};

export type Clip =
  | 'run/alchemist/sprint'
  | 'run/alchemist/leap'
  | 'run/alchemist/skid'
  | 'run/alchemist/strike'
  | 'run/alchemist/flail'
  | 'run/alchemist/bowled'
  | 'run/alchemist/soar'
  | 'run/alchemist/surf'
  | 'run/alchemist/cheer'
  | 'run/alchemist/vial';
