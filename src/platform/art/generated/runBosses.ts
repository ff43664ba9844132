// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runBosses.52f66d9d.json',
  pages: [
    { file: 'assets/atlases/runBosses-0.9fb03a25.webp', width: 1024, height: 992, bytes: 165378 },
    { file: 'assets/atlases/runBosses-1.22213d48.webp', width: 1024, height: 465, bytes: 72274 },
  ],
};

export type Clip =
  | 'run/mireKing/run'
  | 'run/mireKing/hurt'
  | 'run/slagRam/run'
  | 'run/slagRam/hurt'
  | 'run/paleQueen/run'
  | 'run/paleQueen/hurt';
