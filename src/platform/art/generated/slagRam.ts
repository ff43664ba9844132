// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/slagRam.9772966d.json',
  pages: ['assets/atlases/slagRam-0.5835c819.webp', 'assets/atlases/slagRam-1.a2e824af.webp'],
  bytes: 657677,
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
