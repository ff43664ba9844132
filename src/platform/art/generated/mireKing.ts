// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/mireKing.8f35ff2f.json',
  pages: [
    { file: 'assets/atlases/mireKing-0.c559a6f2.webp', width: 1024, height: 750, bytes: 143908 },
    {
      file: 'assets/atlases/mireKing-1.4cb45575.webp',
      width: 1024,
      height: 784,
      bytes: 140386,
      isLate: true,
    },
    {
      file: 'assets/atlases/mireKing-2.9f109192.webp',
      width: 1024,
      height: 784,
      bytes: 164178,
      isLate: true,
    },
    {
      file: 'assets/atlases/mireKing-3.263472be.webp',
      width: 1024,
      height: 764,
      bytes: 167482,
      isLate: true,
    },
    {
      file: 'assets/atlases/mireKing-4.2f9fd067.webp',
      width: 1024,
      height: 713,
      bytes: 141818,
      isLate: true,
    },
  ],
  magnified: 1.35,
};

export type Clip =
  | 'mireKing/idle'
  | 'mireKing/walk'
  | 'mireKing/ready'
  | 'mireKing/attack'
  | 'mireKing/special'
  | 'mireKing/hurt'
  | 'mireKing/die';
