// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/canyon.fdc5d209.json',
  pages: ['assets/atlases/canyon-0.09a1bcec.webp'],
  bytes: 95798,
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
