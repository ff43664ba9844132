// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/paleQueen.8438e5cd.json',
  pages: [
    { file: 'assets/atlases/paleQueen-0.20bc9bd9.webp', width: 1024, height: 656, bytes: 100020 },
    {
      file: 'assets/atlases/paleQueen-1.00f80f27.webp',
      width: 1024,
      height: 1024,
      bytes: 140780,
      isLate: true,
    },
    {
      file: 'assets/atlases/paleQueen-2.e27b9240.webp',
      width: 1024,
      height: 1022,
      bytes: 148802,
      isLate: true,
    },
    {
      file: 'assets/atlases/paleQueen-3.2627c139.webp',
      width: 1024,
      height: 1023,
      bytes: 166500,
      isLate: true,
    },
    {
      file: 'assets/atlases/paleQueen-4.fba5b72a.webp',
      width: 1024,
      height: 150,
      bytes: 5338,
      isLate: true,
    },
  ],
  magnified: 1.35,
};

export type Clip =
  | 'paleQueen/idle'
  | 'paleQueen/walk'
  | 'paleQueen/ready'
  | 'paleQueen/attack'
  | 'paleQueen/special'
  | 'paleQueen/hurt'
  | 'paleQueen/die';
