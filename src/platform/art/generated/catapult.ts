// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/catapult.8c0ed3e3.json',
  pages: ['assets/atlases/catapult-0.abde0c4c.webp'],
  bytes: 193209,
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
