// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/house.0685f038.json',
  pages: ['assets/atlases/house-0.4ed9b5fe.webp'],
  bytes: 95372,
};

export type Clip = 'house/body' | 'house/damaged' | 'house/shadow' | 'house/lit';
