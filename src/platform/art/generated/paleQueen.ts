// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/paleQueen.e00d1ac4.json',
  pages: ['assets/atlases/paleQueen-0.1fb33359.webp', 'assets/atlases/paleQueen-1.6207d261.webp'],
  bytes: 774009,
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
