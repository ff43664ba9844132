// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/terrain.d06d95f3.json',
  pages: [
    { file: 'assets/atlases/terrain-0.b33fad3a.webp', width: 1024, height: 350, bytes: 54174 },
  ],
};

export type Clip =
  | 'terrain/grass'
  | 'terrain/rough'
  | 'terrain/verge'
  | 'terrain/bank'
  | 'terrain/cliff'
  | 'terrain/turf'
  | 'terrain/sand'
  | 'terrain/road'
  | 'marker/pad'
  | 'marker/tile'
  | 'marker/hatch'
  | 'marker/cross'
  | 'marker/brackets'
  | 'marker/halo'
  | 'marker/chevron'
  | 'marker/dot'
  | 'marker/wavelet'
  | 'marker/badge'
  | 'marker/pointer'
  | 'marker/reticle'
  | 'marker/shield'
  | 'marker/skull';
