// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/throwables.9e3a04fa.json',
  pages: [
    { file: 'assets/atlases/throwables-0.14968e92.webp', width: 1024, height: 55, bytes: 2720 },
  ],
};

export type Clip = 'props/firepot' | 'props/frostFlask' | 'props/tonic';
