// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/canyon.56429f64.json',
  pages: ['assets/atlases/canyon-0.be72462f.webp'],
  bytes: 85522,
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
