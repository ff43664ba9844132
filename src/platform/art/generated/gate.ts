// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/gate.b01d2a60.json',
  pages: [
    { file: 'assets/atlases/gate-0.404bb621.webp', width: 1024, height: 174, bytes: 35880 },
    {
      file: 'assets/atlases/gate-1.4a4aaafe.webp',
      width: 1024,
      height: 288,
      bytes: 75310,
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
  | 'gate/motion'
  | 'gate/fire'
  | 'gate2/body'
  | 'gate2/damaged'
  | 'gate2/shadow'
  | 'gate2/lit'
  | 'gate2/motion'
  | 'gate2/fire';
