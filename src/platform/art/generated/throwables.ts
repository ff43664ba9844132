// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/throwables.02d6b561.json',
  pages: ['assets/atlases/throwables-0.611a7426.webp'],
  bytes: 103085,
};

export type Clip =
  | 'knight/throw'
  | 'ranger/throw'
  | 'warden/throw'
  | 'props/firepot'
  | 'props/frostFlask'
  | 'props/tonic';
