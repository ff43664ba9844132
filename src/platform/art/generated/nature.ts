// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/nature.e51d352d.json',
  pages: [
    { file: 'assets/atlases/nature-0.e9ef39dc.webp', width: 1024, height: 288, bytes: 70970 },
  ],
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
