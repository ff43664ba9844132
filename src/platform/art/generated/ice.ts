// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ice.594d3660.json',
  pages: ['assets/atlases/ice-0.d21f9374.webp'],
  bytes: 9924,
};

export type Clip = 'ice/tall' | 'ice/wide';
