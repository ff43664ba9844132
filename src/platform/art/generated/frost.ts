// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/frost.7d508b4e.json',
  pages: ['assets/atlases/frost-0.5ac6937d.webp'],
  bytes: 96958,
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
