// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/paleQueen.49de3cce.json',
  pages: ['assets/atlases/paleQueen-0.d30aa2d6.webp', 'assets/atlases/paleQueen-1.f957d371.webp'],
  bytes: 766800,
  magnified: 1.35,
};

export type Clip =
  | 'paleQueen/idle'
  | 'paleQueen/walk'
  | 'paleQueen/ready'
  | 'paleQueen/attack'
  | 'paleQueen/special'
  | 'paleQueen/hurt'
  | 'paleQueen/die';
