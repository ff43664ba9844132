// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shambler.045bda98.json',
  pages: [
    { file: 'assets/atlases/shambler-0.8bdbe3d6.webp', width: 1024, height: 240, bytes: 49104 },
    {
      file: 'assets/atlases/shambler-1.6f109d87.webp',
      width: 1024,
      height: 943,
      bytes: 235266,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'shambler/idle'
  | 'shambler/walk'
  | 'shambler/ready'
  | 'shambler/attack'
  | 'shambler/hurt'
  | 'shambler/die';
