// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/terrain.1991e5f5.json',
  pages: ['assets/atlases/terrain-0.bcd6b4df.webp'],
  bytes: 56201,
};

export type Clip =
  | 'terrain/grass'
  | 'terrain/rough'
  | 'terrain/sand'
  | 'terrain/road'
  | 'terrain/verge'
  | 'terrain/bank'
  | 'terrain/cliff'
  | 'terrain/turf'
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
