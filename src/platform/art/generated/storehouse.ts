// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/storehouse.7425d6d9.json',
  pages: ['assets/atlases/storehouse-0.fd2f1397.webp'],
  bytes: 147840,
};

export type Clip =
  | 'storehouse/body'
  | 'storehouse/damaged'
  | 'storehouse/shadow'
  | 'storehouse/lit'
  | 'storehouse/low';
