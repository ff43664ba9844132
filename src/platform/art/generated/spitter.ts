// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/spitter.fa0b487c.json',
  pages: ['assets/atlases/spitter-0.953a8aaa.webp'],
  bytes: 317722,
};

export type Clip =
  | 'spitter/idle'
  | 'spitter/walk'
  | 'spitter/ready'
  | 'spitter/attack'
  | 'spitter/hurt'
  | 'spitter/die';
