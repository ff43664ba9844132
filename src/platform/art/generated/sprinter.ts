// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/sprinter.dd945c7a.json',
  pages: ['assets/atlases/sprinter-0.ba51968b.webp'],
  bytes: 317421,
};

export type Clip =
  | 'sprinter/idle'
  | 'sprinter/walk'
  | 'sprinter/ready'
  | 'sprinter/attack'
  | 'sprinter/hurt'
  | 'sprinter/die';
