// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/bloater.d9a284d9.json',
  pages: [
    { file: 'assets/atlases/bloater-0.48888a4c.webp', width: 1024, height: 364, bytes: 56116 },
    {
      file: 'assets/atlases/bloater-1.87bfc476.webp',
      width: 1024,
      height: 752,
      bytes: 140790,
      isLate: true,
    },
    {
      file: 'assets/atlases/bloater-2.4d3d6bec.webp',
      width: 1024,
      height: 752,
      bytes: 148800,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'bloater/idle'
  | 'bloater/walk'
  | 'bloater/ready'
  | 'bloater/attack'
  | 'bloater/hurt'
  | 'bloater/die';
