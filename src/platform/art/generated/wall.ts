// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wall.a4eb7244.json',
  pages: ['assets/atlases/wall-0.019a4e24.webp'],
  bytes: 135897,
};

export type Clip =
  'wall/body' | 'wall/damaged' | 'wall/shadow' | 'wall2/body' | 'wall2/damaged' | 'wall2/shadow';
