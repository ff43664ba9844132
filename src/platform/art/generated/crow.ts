// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/crow.f0445eb7.json',
  pages: [
    { file: 'assets/atlases/crow-0.b7e5afc7.webp', width: 1024, height: 431, bytes: 73434 },
    {
      file: 'assets/atlases/crow-1.5947f5a1.webp',
      width: 1024,
      height: 736,
      bytes: 144300,
      isLate: true,
    },
    {
      file: 'assets/atlases/crow-2.bf71bd8c.webp',
      width: 1024,
      height: 734,
      bytes: 133814,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  'crow/idle' | 'crow/walk' | 'crow/ready' | 'crow/attack' | 'crow/hurt' | 'crow/die';
