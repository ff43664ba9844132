// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/frost.f1b71d4d.json',
  pages: [
    { file: 'assets/atlases/frost-0.32e98633.webp', width: 1024, height: 462, bytes: 104210 },
  ],
};

export type Clip =
  | 'frost/grass'
  | 'frost/rough'
  | 'frost/verge'
  | 'frost/bank'
  | 'frost/cliff'
  | 'frost/turf'
  | 'frost/sand'
  | 'frost/road'
  | 'frost/tree'
  | 'frost/tree-shadow'
  | 'frost/rock'
  | 'frost/rock-shadow'
  | 'frost/tuft';
