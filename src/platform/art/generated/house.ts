// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/house.c02b4c3b.json',
  pages: ['assets/atlases/house-0.9bbb9803.webp'],
  bytes: 119174,
};

export type Clip = 'house/body' | 'house/damaged' | 'house/shadow' | 'house/lit' | 'house/low';
