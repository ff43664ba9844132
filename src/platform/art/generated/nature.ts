// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/nature.a99f7303.json',
  pages: ['assets/atlases/nature-0.94668604.webp'],
  bytes: 72300,
};

export type Clip =
  | 'nature/tree'
  | 'nature/tree-shadow'
  | 'nature/rock'
  | 'nature/rock-shadow'
  | 'nature/tuft'
  | 'nature/stump'
  | 'nature/scrub'
  | 'nature/shell'
  | 'nature/reef';
