// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knight.9ccfe08b.json',
  pages: ['assets/atlases/knight-0.e361e84e.webp'],
  bytes: 950530,
};

export type Clip =
  | 'knight/idle'
  | 'knight/walk'
  | 'knight/idle-drawn'
  | 'knight/walk-drawn'
  | 'knight/draw'
  | 'knight/sheathe'
  | 'knight/carry'
  | 'knight/hurt'
  | 'knight/fall'
  | 'knight/attack'
  | 'knight/bash'
  | 'knight/sweep';
