// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/patches.926ce264.json',
  pages: [
    {
      file: 'assets/atlases/patches-0.636095a4.webp',
      width: 1024,
      height: 640,
      bytes: 182188,
      isLate: true,
    },
  ],
};

export type Clip =
  | 'patch/oiled'
  | 'patch/burning'
  | 'patch/iced'
  | 'patch/flames'
  | 'token/oiled'
  | 'token/burning'
  | 'token/aegis'
  | 'token/iced'
  | 'token/burrowed';
