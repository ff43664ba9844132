// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/mason.51c51fd9.json',
  pages: [
    { file: 'assets/atlases/mason-0.f6d972d2.webp', width: 1024, height: 859, bytes: 140368 },
    {
      file: 'assets/atlases/mason-1.26ddc0c9.webp',
      width: 1024,
      height: 880,
      bytes: 133880,
      isLate: true,
    },
    {
      file: 'assets/atlases/mason-2.c62eb1ef.webp',
      width: 1024,
      height: 880,
      bytes: 162380,
      isLate: true,
    },
    {
      file: 'assets/atlases/mason-3.277e9898.webp',
      width: 1024,
      height: 851,
      bytes: 148488,
      isLate: true,
    },
    {
      file: 'assets/atlases/mason-4.b8f999c6.webp',
      width: 1024,
      height: 816,
      bytes: 122336,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'mason/idle'
  | 'mason/walk'
  | 'mason/walk-drawn'
  | 'mason/carry'
  | 'mason/idle-drawn'
  | 'mason/draw'
  | 'mason/sheathe'
  | 'mason/hurt'
  | 'mason/fall'
  | 'mason/throw'
  | 'mason/attack'
  | 'mason/raise'
  | 'mason/barricade';
