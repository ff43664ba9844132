// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/keep.2d51e612.json',
  pages: ['assets/atlases/keep-0.58d7f835.webp'],
  bytes: 240742,
};

export type Clip = 'keep/body' | 'keep/damaged' | 'keep/shadow' | 'keep/lit' | 'keep/motion';
