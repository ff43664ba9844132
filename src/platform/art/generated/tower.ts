// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/tower.6182f9db.json',
  pages: ['assets/atlases/tower-0.a00c4904.webp'],
  bytes: 213706,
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
