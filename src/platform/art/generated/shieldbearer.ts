// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shieldbearer.6fcba947.json',
  pages: [
    { file: 'assets/atlases/shieldbearer-0.6db4dbcf.webp', width: 1024, height: 297, bytes: 69198 },
    {
      file: 'assets/atlases/shieldbearer-1.d9452ceb.webp',
      width: 1024,
      height: 740,
      bytes: 174722,
      isLate: true,
    },
    {
      file: 'assets/atlases/shieldbearer-2.a8e06497.webp',
      width: 1024,
      height: 767,
      bytes: 162382,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'shieldbearer/idle'
  | 'shieldbearer/walk'
  | 'shieldbearer/ready'
  | 'shieldbearer/attack'
  | 'shieldbearer/hurt'
  | 'shieldbearer/die';
