// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/throwables.33dbb2f0.json',
  pages: ['assets/atlases/throwables-0.be504490.webp'],
  bytes: 102719,
};

export type Clip =
  | 'knight/throw'
  | 'ranger/throw'
  | 'warden/throw'
  | 'props/firepot'
  | 'props/frostFlask'
  | 'props/tonic';
