// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/keep.d00f39fe.json',
  pages: ['assets/atlases/keep-0.813cf708.webp'],
  bytes: 229835,
};

export type Clip = 'keep/body' | 'keep/damaged' | 'keep/shadow' | 'keep/lit' | 'keep/motion';
