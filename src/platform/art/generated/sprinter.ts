// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/sprinter.9474ec20.json',
  pages: ['assets/atlases/sprinter-0.02fa16b4.webp'],
  bytes: 319320,
};

export type Clip =
  | 'sprinter/idle'
  | 'sprinter/walk'
  | 'sprinter/ready'
  | 'sprinter/attack'
  | 'sprinter/hurt'
  | 'sprinter/die';
