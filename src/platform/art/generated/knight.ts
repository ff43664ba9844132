// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knight.7321957b.json',
  pages: ['assets/atlases/knight-0.11a129a2.webp', 'assets/atlases/knight-1.a4fd7539.webp'],
  bytes: 950370,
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
