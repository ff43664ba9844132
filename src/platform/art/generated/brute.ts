// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/brute.15356410.json',
  pages: [
    { file: 'assets/atlases/brute-0.b984a32e.webp', width: 1024, height: 493, bytes: 95746 },
    {
      file: 'assets/atlases/brute-1.1329fa3f.webp',
      width: 1024,
      height: 568,
      bytes: 106888,
      isLate: true,
    },
    {
      file: 'assets/atlases/brute-2.508ce344.webp',
      width: 1024,
      height: 524,
      bytes: 102440,
      isLate: true,
    },
    {
      file: 'assets/atlases/brute-3.2d9761ef.webp',
      width: 1024,
      height: 592,
      bytes: 110894,
      isLate: true,
    },
    {
      file: 'assets/atlases/brute-4.592d7c9b.webp',
      width: 1024,
      height: 567,
      bytes: 115438,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  'brute/idle' | 'brute/walk' | 'brute/ready' | 'brute/attack' | 'brute/hurt' | 'brute/die';
