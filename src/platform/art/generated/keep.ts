// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/keep.c76c8fb8.json',
  pages: ['assets/atlases/keep-0.e31c77b7.webp'],
  bytes: 228256,
};

export type Clip = 'keep/body' | 'keep/damaged' | 'keep/shadow' | 'keep/lit' | 'keep/motion';
