// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/slagRam.9772966d.json',
  pages: ['assets/atlases/slagRam-0.dbd17dd9.webp', 'assets/atlases/slagRam-1.c3cb2f39.webp'],
  bytes: 678135,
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
