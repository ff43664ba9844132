// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ranger.059ece2b.json',
  pages: [
    { file: 'assets/atlases/ranger-0.7c01939a.webp', width: 1024, height: 672, bytes: 138470 },
    {
      file: 'assets/atlases/ranger-1.b2f1b7f7.webp',
      width: 1024,
      height: 1008,
      bytes: 193020,
      isLate: true,
    },
    {
      file: 'assets/atlases/ranger-2.30b88e50.webp',
      width: 1024,
      height: 1007,
      bytes: 178912,
      isLate: true,
    },
    {
      file: 'assets/atlases/ranger-3.d1054276.webp',
      width: 1024,
      height: 1001,
      bytes: 172878,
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
