// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/spitter.d14c9c6f.json',
  pages: ['assets/atlases/spitter-0.f912b32b.webp'],
  bytes: 321093,
};

export type Clip =
  | 'spitter/idle'
  | 'spitter/walk'
  | 'spitter/ready'
  | 'spitter/attack'
  | 'spitter/hurt'
  | 'spitter/die';
