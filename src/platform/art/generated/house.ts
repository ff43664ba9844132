// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/house.a0484ba3.json',
  pages: ['assets/atlases/house-0.c55ff792.webp'],
  bytes: 96375,
};

export type Clip = 'house/body' | 'house/damaged' | 'house/shadow' | 'house/lit';
