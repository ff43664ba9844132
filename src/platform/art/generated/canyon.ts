// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/canyon.efa914c5.json',
  pages: ['assets/atlases/canyon-0.969760cd.webp'],
  bytes: 95967,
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
