// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ice.74bd3ed0.json',
  pages: ['assets/atlases/ice-0.59328882.webp'],
  bytes: 10484,
};

export type Clip = 'ice/tall' | 'ice/wide';
