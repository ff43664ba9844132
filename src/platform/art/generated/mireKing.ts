// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/mireKing.8f35ff2f.json',
  pages: [
    { file: 'assets/atlases/mireKing-0.bebad8e4.webp', width: 1024, height: 750, bytes: 105474 },
    {
      file: 'assets/atlases/mireKing-1.415c1459.webp',
      width: 1024,
      height: 784,
      bytes: 102814,
      isLate: true,
    },
    {
      file: 'assets/atlases/mireKing-2.3a4d0a61.webp',
      width: 1024,
      height: 784,
      bytes: 120682,
      isLate: true,
    },
    {
      file: 'assets/atlases/mireKing-3.0210a855.webp',
      width: 1024,
      height: 764,
      bytes: 124184,
      isLate: true,
    },
    {
      file: 'assets/atlases/mireKing-4.097a798b.webp',
      width: 1024,
      height: 713,
      bytes: 103520,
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
