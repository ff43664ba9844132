// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shambler.00a193ec.json',
  pages: ['assets/atlases/shambler-0.77f7dc8c.webp'],
  bytes: 286725,
};

export type Clip =
  | 'shambler/idle'
  | 'shambler/walk'
  | 'shambler/ready'
  | 'shambler/attack'
  | 'shambler/hurt'
  | 'shambler/die';
