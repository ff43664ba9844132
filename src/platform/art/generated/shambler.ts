// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shambler.7d159f6c.json',
  pages: ['assets/atlases/shambler-0.0eb60d79.webp'],
  bytes: 285578,
};

export type Clip =
  | 'shambler/idle'
  | 'shambler/walk'
  | 'shambler/ready'
  | 'shambler/attack'
  | 'shambler/hurt'
  | 'shambler/die';
