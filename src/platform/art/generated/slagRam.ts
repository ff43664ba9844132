// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/slagRam.8fa85547.json',
  pages: [
    { file: 'assets/atlases/slagRam-0.0a0fa997.webp', width: 1024, height: 668, bytes: 92838 },
    {
      file: 'assets/atlases/slagRam-1.7438cf16.webp',
      width: 1024,
      height: 628,
      bytes: 93554,
      isLate: true,
    },
    {
      file: 'assets/atlases/slagRam-2.f707b8d9.webp',
      width: 1024,
      height: 688,
      bytes: 94094,
      isLate: true,
    },
    {
      file: 'assets/atlases/slagRam-3.02d89ca4.webp',
      width: 1024,
      height: 688,
      bytes: 107934,
      isLate: true,
    },
    {
      file: 'assets/atlases/slagRam-4.d3401540.webp',
      width: 1024,
      height: 659,
      bytes: 107380,
      isLate: true,
    },
  ],
  magnified: 1.35,
};

export type Clip =
  | 'slagRam/idle'
  | 'slagRam/walk'
  | 'slagRam/ready'
  | 'slagRam/attack'
  | 'slagRam/special'
  | 'slagRam/hurt'
  | 'slagRam/die';
