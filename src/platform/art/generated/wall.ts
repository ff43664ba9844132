// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wall.aa61912f.json',
  pages: ['assets/atlases/wall-0.ab7b668d.webp'],
  bytes: 136529,
};

export type Clip =
  'wall/body' | 'wall/damaged' | 'wall/shadow' | 'wall2/body' | 'wall2/damaged' | 'wall2/shadow';
