// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/wall.7a3451f9.json',
  pages: ['assets/atlases/wall-0.fad076a3.webp'],
  bytes: 187726,
};

export type Clip =
  | 'wall/body'
  | 'wall/damaged'
  | 'wall/shadow'
  | 'wall/low'
  | 'wall2/body'
  | 'wall2/damaged'
  | 'wall2/shadow'
  | 'wall2/low';
