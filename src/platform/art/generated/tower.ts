// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/tower.199cdc32.json',
  pages: ['assets/atlases/tower-0.e34d2a30.webp'],
  bytes: 234542,
};

export type Clip =
  | 'tower/body'
  | 'tower/damaged'
  | 'tower/shadow'
  | 'tower/lit'
  | 'tower/low'
  | 'tower/motion'
  | 'tower/fire'
  | 'tower2/body'
  | 'tower2/damaged'
  | 'tower2/shadow'
  | 'tower2/lit'
  | 'tower2/low'
  | 'tower2/motion'
  | 'tower2/fire';
