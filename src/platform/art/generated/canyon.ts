// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/canyon.66f61241.json',
  pages: ['assets/atlases/canyon-0.3c69755e.webp'],
  bytes: 85025,
};

export type Clip =
  | 'canyon/grass'
  | 'canyon/rough'
  | 'canyon/verge'
  | 'canyon/bank'
  | 'canyon/cliff'
  | 'canyon/turf'
  | 'canyon/tree'
  | 'canyon/tree-shadow'
  | 'canyon/rock'
  | 'canyon/rock-shadow'
  | 'canyon/tuft';
