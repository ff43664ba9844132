// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/frost.c5f1cec5.json',
  pages: ['assets/atlases/frost-0.cd9d9f5f.webp'],
  bytes: 93862,
};

export type Clip =
  | 'frost/grass'
  | 'frost/rough'
  | 'frost/verge'
  | 'frost/bank'
  | 'frost/cliff'
  | 'frost/turf'
  | 'frost/tree'
  | 'frost/tree-shadow'
  | 'frost/rock'
  | 'frost/rock-shadow'
  | 'frost/tuft';
