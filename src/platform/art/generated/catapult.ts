// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/catapult.f398ce99.json',
  pages: ['assets/atlases/catapult-0.8379bf9b.webp'],
  bytes: 192535,
};

export type Clip =
  | 'catapult/body'
  | 'catapult/damaged'
  | 'catapult/shadow'
  | 'catapult/motion'
  | 'catapult/fire'
  | 'catapult2/body'
  | 'catapult2/damaged'
  | 'catapult2/shadow'
  | 'catapult2/motion'
  | 'catapult2/fire';
