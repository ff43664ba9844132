// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/slagRam.2d87b694.json',
  pages: ['assets/atlases/slagRam-0.90da55f7.webp'],
  bytes: 655331,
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
