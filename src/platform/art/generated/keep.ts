// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/keep.e1d89462.json',
  pages: ['assets/atlases/keep-0.8ef936b0.webp', 'assets/atlases/keep-1.09aefd93.webp'],
  bytes: 283103,
};

export type Clip =
  'keep/body' | 'keep/damaged' | 'keep/shadow' | 'keep/lit' | 'keep/low' | 'keep/motion';
