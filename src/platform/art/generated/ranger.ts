// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ranger.3d53a85b.json',
  pages: [
    { file: 'assets/atlases/ranger-0.86364559.webp', width: 1024, height: 672, bytes: 185532 },
    {
      file: 'assets/atlases/ranger-1.215db24c.webp',
      width: 1024,
      height: 960,
      bytes: 245772,
      isLate: true,
    },
    {
      file: 'assets/atlases/ranger-2.d616488d.webp',
      width: 1024,
      height: 951,
      bytes: 235758,
      isLate: true,
    },
    {
      file: 'assets/atlases/ranger-3.4044d2dc.webp',
      width: 1024,
      height: 960,
      bytes: 232600,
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
  | 'ranger/attack'
  | 'ranger/pin'
  | 'ranger/volley';
