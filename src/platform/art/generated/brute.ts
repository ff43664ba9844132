// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/brute.d7a2b9b0.json',
  pages: ['assets/atlases/brute-0.ef893d8b.webp'],
  bytes: 536159,
};

export type Clip =
  'brute/idle' | 'brute/walk' | 'brute/ready' | 'brute/attack' | 'brute/hurt' | 'brute/die';
