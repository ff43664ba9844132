// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/storehouse.227de71b.json',
  pages: ['assets/atlases/storehouse-0.168d0265.webp'],
  bytes: 112664,
};

export type Clip =
  'storehouse/body' | 'storehouse/damaged' | 'storehouse/shadow' | 'storehouse/lit';
