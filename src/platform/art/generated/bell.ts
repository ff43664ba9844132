// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/bell.82a1aeb6.json',
  pages: [{ file: 'assets/atlases/bell-0.a5acd7e9.webp', width: 1024, height: 211, bytes: 27468 }],
};

export type Clip = 'props/bell' | 'bell/boat';
