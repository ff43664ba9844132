// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/house.1cbef7a8.json',
  pages: ['assets/atlases/house-0.48c63d6d.webp'],
  bytes: 94394,
};

export type Clip = 'house/body' | 'house/damaged' | 'house/shadow' | 'house/lit';
