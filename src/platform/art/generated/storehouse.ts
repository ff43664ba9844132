// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/storehouse.86be319f.json',
  pages: ['assets/atlases/storehouse-0.73313fd6.webp'],
  bytes: 113010,
};

export type Clip =
  'storehouse/body' | 'storehouse/damaged' | 'storehouse/shadow' | 'storehouse/lit';
