// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/paleQueen.9667b81b.json',
  pages: ['assets/atlases/paleQueen-0.01d4b4ec.webp'],
  bytes: 769474,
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
