// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/throwables.33dbb2f0.json',
  pages: [
    { file: 'assets/atlases/throwables-0.be504490.webp', width: 1024, height: 400, bytes: 101684 },
  ],
};

export type Clip =
  | 'knight/throw'
  | 'ranger/throw'
  | 'warden/throw'
  | 'props/firepot'
  | 'props/frostFlask'
  | 'props/tonic';
