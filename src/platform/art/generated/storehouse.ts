// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/storehouse.ac97f7b5.json',
  pages: ['assets/atlases/storehouse-0.715b07f2.webp'],
  bytes: 113374,
};

export type Clip =
  'storehouse/body' | 'storehouse/damaged' | 'storehouse/shadow' | 'storehouse/lit';
