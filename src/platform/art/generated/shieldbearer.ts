// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shieldbearer.308acb56.json',
  pages: ['assets/atlases/shieldbearer-0.687c1e14.webp'],
  bytes: 411271,
};

export type Clip =
  | 'shieldbearer/idle'
  | 'shieldbearer/walk'
  | 'shieldbearer/ready'
  | 'shieldbearer/attack'
  | 'shieldbearer/hurt'
  | 'shieldbearer/die';
