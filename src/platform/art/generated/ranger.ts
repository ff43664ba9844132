// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ranger.b3a30afd.json',
  pages: ['assets/atlases/ranger-0.896779e3.webp', 'assets/atlases/ranger-1.394096d1.webp'],
  bytes: 906260,
};

export type Clip =
  | 'ranger/idle'
  | 'ranger/walk'
  | 'ranger/idle-drawn'
  | 'ranger/walk-drawn'
  | 'ranger/draw'
  | 'ranger/sheathe'
  | 'ranger/carry'
  | 'ranger/hurt'
  | 'ranger/fall'
  | 'ranger/attack'
  | 'ranger/pin'
  | 'ranger/volley';
