// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/spitter.ff6fc942.json',
  pages: [
    { file: 'assets/atlases/spitter-0.235951b6.webp', width: 1024, height: 224, bytes: 55170 },
    {
      file: 'assets/atlases/spitter-1.5ccad42f.webp',
      width: 1024,
      height: 992,
      bytes: 263814,
      isLate: true,
    },
  ],
  shrinksAs: 'unit',
};

export type Clip =
  | 'spitter/idle'
  | 'spitter/walk'
  | 'spitter/ready'
  | 'spitter/attack'
  | 'spitter/hurt'
  | 'spitter/die';
