// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/paleQueen.8438e5cd.json',
  pages: [
    { file: 'assets/atlases/paleQueen-0.7b94de41.webp', width: 1024, height: 656, bytes: 137906 },
    {
      file: 'assets/atlases/paleQueen-1.9af59431.webp',
      width: 1024,
      height: 1024,
      bytes: 194536,
      isLate: true,
    },
    {
      file: 'assets/atlases/paleQueen-2.92f7e2d8.webp',
      width: 1024,
      height: 1022,
      bytes: 207372,
      isLate: true,
    },
    {
      file: 'assets/atlases/paleQueen-3.4a094dae.webp',
      width: 1024,
      height: 1023,
      bytes: 226684,
      isLate: true,
    },
    {
      file: 'assets/atlases/paleQueen-4.772a2de2.webp',
      width: 1024,
      height: 150,
      bytes: 7814,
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
