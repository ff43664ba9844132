// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/canyon.240957da.json',
  pages: [
    { file: 'assets/atlases/canyon-0.15259dfb.webp', width: 1024, height: 448, bytes: 101654 },
  ],
};

export type Clip =
  | 'canyon/grass'
  | 'canyon/rough'
  | 'canyon/verge'
  | 'canyon/bank'
  | 'canyon/cliff'
  | 'canyon/turf'
  | 'canyon/sand'
  | 'canyon/road'
  | 'canyon/tree'
  | 'canyon/tree-shadow'
  | 'canyon/rock'
  | 'canyon/rock-shadow'
  | 'canyon/tuft';
