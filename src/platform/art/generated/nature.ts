// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/nature.5073eb54.json',
  pages: ['assets/atlases/nature-0.f94a5fd7.webp'],
  bytes: 70352,
};

export type Clip =
  | 'nature/tree'
  | 'nature/tree-shadow'
  | 'nature/stump'
  | 'nature/rock'
  | 'nature/rock-shadow'
  | 'nature/tuft'
  | 'nature/scrub'
  | 'nature/shell'
  | 'nature/reef';
