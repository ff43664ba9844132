// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ranger.059ece2b.json',
  pages: [
    { file: 'assets/atlases/ranger-0.a0d9bed8.webp', width: 1024, height: 672, bytes: 185494 },
    {
      file: 'assets/atlases/ranger-1.267e564c.webp',
      width: 1024,
      height: 1008,
      bytes: 263302,
      isLate: true,
    },
    {
      file: 'assets/atlases/ranger-2.a42cd547.webp',
      width: 1024,
      height: 1007,
      bytes: 245020,
      isLate: true,
    },
    {
      file: 'assets/atlases/ranger-3.32e18e7b.webp',
      width: 1024,
      height: 1001,
      bytes: 237064,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'ranger/idle'
  | 'ranger/walk'
  | 'ranger/walk-drawn'
  | 'ranger/carry'
  | 'ranger/idle-drawn'
  | 'ranger/draw'
  | 'ranger/sheathe'
  | 'ranger/hurt'
  | 'ranger/fall'
  | 'ranger/throw'
  | 'ranger/attack'
  | 'ranger/pin'
  | 'ranger/volley';
