// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/slagRam.8fa85547.json',
  pages: [
    { file: 'assets/atlases/slagRam-0.d939ccfc.webp', width: 1024, height: 668, bytes: 127118 },
    {
      file: 'assets/atlases/slagRam-1.d1f5e19e.webp',
      width: 1024,
      height: 628,
      bytes: 128840,
      isLate: true,
    },
    {
      file: 'assets/atlases/slagRam-2.862d012a.webp',
      width: 1024,
      height: 688,
      bytes: 128548,
      isLate: true,
    },
    {
      file: 'assets/atlases/slagRam-3.e0e50bdc.webp',
      width: 1024,
      height: 688,
      bytes: 147732,
      isLate: true,
    },
    {
      file: 'assets/atlases/slagRam-4.3f350f2e.webp',
      width: 1024,
      height: 659,
      bytes: 145710,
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
