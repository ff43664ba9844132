// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/knight.e1d31c48.json',
  pages: ['assets/atlases/knight-0.b1e172a3.webp'],
  bytes: 939574,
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
