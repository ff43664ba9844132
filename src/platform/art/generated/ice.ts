// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ice.74bd3ed0.json',
  pages: [{ file: 'assets/atlases/ice-0.59328882.webp', width: 1024, height: 141, bytes: 10386 }],
};

export type Clip = 'ice/tall' | 'ice/wide';
