// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wall.88b16d79.json',
  pages: ['assets/atlases/wall-0.93532d5b.webp'],
  bytes: 136221,
};

export type Clip =
  'wall/body' | 'wall/damaged' | 'wall/shadow' | 'wall2/body' | 'wall2/damaged' | 'wall2/shadow';
