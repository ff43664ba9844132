// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/harpooner.91922aaf.json',
  pages: [
    { file: 'assets/atlases/harpooner-0.682fdcf9.webp', width: 1024, height: 720, bytes: 146174 },
    {
      file: 'assets/atlases/harpooner-1.50513d89.webp',
      width: 1024,
      height: 1024,
      bytes: 190386,
      isLate: true,
    },
    {
      file: 'assets/atlases/harpooner-2.ac19be2a.webp',
      width: 1024,
      height: 1024,
      bytes: 202630,
      isLate: true,
    },
    {
      file: 'assets/atlases/harpooner-3.85539718.webp',
      width: 1024,
      height: 966,
      bytes: 185900,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'harpooner/idle'
  | 'harpooner/walk'
  | 'harpooner/walk-drawn'
  | 'harpooner/carry'
  | 'harpooner/idle-drawn'
  | 'harpooner/draw'
  | 'harpooner/sheathe'
  | 'harpooner/hurt'
  | 'harpooner/fall'
  | 'harpooner/throw'
  | 'harpooner/attack'
  | 'harpooner/reel'
  | 'harpooner/grapple'
  | 'props/harpoon'
  | 'props/net';
