// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/tower.d99acc1b.json',
  pages: ['assets/atlases/tower-0.2890d0cd.webp'],
  bytes: 210029,
};

export type Clip =
  | 'tower/body'
  | 'tower/damaged'
  | 'tower/shadow'
  | 'tower/lit'
  | 'tower/motion'
  | 'tower/fire'
  | 'tower2/body'
  | 'tower2/damaged'
  | 'tower2/shadow'
  | 'tower2/lit'
  | 'tower2/motion'
  | 'tower2/fire';
