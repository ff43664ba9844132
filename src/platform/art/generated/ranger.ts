// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ranger.beb9f766.json',
  pages: ['assets/atlases/ranger-0.2e9aeb54.webp'],
  bytes: 910793,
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
