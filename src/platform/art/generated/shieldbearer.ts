// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shieldbearer.9d79330c.json',
  pages: ['assets/atlases/shieldbearer-0.a5e88ad4.webp'],
  bytes: 406975,
};

export type Clip =
  | 'shieldbearer/idle'
  | 'shieldbearer/walk'
  | 'shieldbearer/ready'
  | 'shieldbearer/attack'
  | 'shieldbearer/hurt'
  | 'shieldbearer/die';
