// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runRoad.91e1cab7.json',
  pages: [
    { file: 'assets/atlases/runRoad-0.38cc84a6.webp', width: 1500, height: 1710, bytes: 260596 },
  ],
};

export type Clip =
  | 'run/cargo/wood'
  | 'run/cargo/stone'
  | 'run/cargo/survivor'
  | 'run/fort/gatehouse'
  | 'run/fort/doors'
  | 'run/fort/standard'
  | 'run/fort/keep'
  | 'run/fort/survivor'
  | 'run/knight/cheer';
