// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/gate.f34104df.json',
  pages: [
    { file: 'assets/atlases/gate-0.58bdc676.webp', width: 1024, height: 174, bytes: 35916 },
    {
      file: 'assets/atlases/gate-1.4ba05cd6.webp',
      width: 1024,
      height: 431,
      bytes: 119872,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  | 'gate/body'
  | 'gate/damaged'
  | 'gate/shadow'
  | 'gate/lit'
  | 'gate/low'
  | 'gate/motion'
  | 'gate/fire'
  | 'gate2/body'
  | 'gate2/damaged'
  | 'gate2/shadow'
  | 'gate2/lit'
  | 'gate2/low'
  | 'gate2/motion'
  | 'gate2/fire';
