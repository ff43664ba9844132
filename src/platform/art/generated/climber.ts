// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/climber.b9303792.json',
  pages: [
    { file: 'assets/atlases/climber-0.c3431cdd.webp', width: 1024, height: 294, bytes: 55470 },
    {
      file: 'assets/atlases/climber-1.ec0a488d.webp',
      width: 1024,
      height: 608,
      bytes: 126184,
      isLate: true,
    },
    {
      file: 'assets/atlases/climber-2.f5d8d89f.webp',
      width: 1024,
      height: 605,
      bytes: 127064,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'climber/idle'
  | 'climber/walk'
  | 'climber/ready'
  | 'climber/attack'
  | 'climber/hurt'
  | 'climber/die';
