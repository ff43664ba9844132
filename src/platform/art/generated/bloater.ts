// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/bloater.18613963.json',
  pages: ['assets/atlases/bloater-0.d0e673e6.webp'],
  bytes: 348341,
};

export type Clip =
  | 'bloater/idle'
  | 'bloater/walk'
  | 'bloater/ready'
  | 'bloater/attack'
  | 'bloater/hurt'
  | 'bloater/die';
