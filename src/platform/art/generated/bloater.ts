// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/bloater.5bbf29e0.json',
  pages: ['assets/atlases/bloater-0.a53ebc8b.webp'],
  bytes: 347627,
};

export type Clip =
  | 'bloater/idle'
  | 'bloater/walk'
  | 'bloater/ready'
  | 'bloater/attack'
  | 'bloater/hurt'
  | 'bloater/die';
