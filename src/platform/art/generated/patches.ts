// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/patches.f7907d27.json',
  pages: [
    {
      file: 'assets/atlases/patches-0.1a2db219.webp',
      width: 1024,
      height: 640,
      bytes: 180014,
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
  | 'token/iced'
  | 'token/burrowed';
