// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/bell.615b3807.json',
  pages: ['assets/atlases/bell-0.16d9692a.webp'],
  bytes: 27580,
};

export type Clip = 'props/bell' | 'bell/boat';
