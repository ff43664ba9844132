// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/alchemist.147aa008.json',
  pages: [
    { file: 'assets/atlases/alchemist-0.99c1f066.webp', width: 1024, height: 736, bytes: 150568 },
    {
      file: 'assets/atlases/alchemist-1.eaf6f99a.webp',
      width: 1024,
      height: 992,
      bytes: 200464,
      isLate: true,
    },
    {
      file: 'assets/atlases/alchemist-2.c8647bc3.webp',
      width: 1024,
      height: 988,
      bytes: 212060,
      isLate: true,
    },
    {
      file: 'assets/atlases/alchemist-3.4d306a38.webp',
      width: 1024,
      height: 991,
      bytes: 195850,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'alchemist/idle'
  | 'alchemist/walk'
  | 'alchemist/walk-drawn'
  | 'alchemist/carry'
  | 'alchemist/idle-drawn'
  | 'alchemist/draw'
  | 'alchemist/sheathe'
  | 'alchemist/hurt'
  | 'alchemist/fall'
  | 'alchemist/throw'
  | 'alchemist/attack'
  | 'alchemist/blaze'
  | 'alchemist/swap'
  | 'props/vial';
