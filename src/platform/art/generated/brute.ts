// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/brute.16f254df.json',
  pages: ['assets/atlases/brute-0.fa4c56b7.webp', 'assets/atlases/brute-1.3e30f965.webp'],
  bytes: 534464,
};

export type Clip =
  'brute/idle' | 'brute/walk' | 'brute/ready' | 'brute/attack' | 'brute/hurt' | 'brute/die';
