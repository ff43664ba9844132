// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shambler.73ba442c.json',
  pages: ['assets/atlases/shambler-0.524643db.webp'],
  bytes: 288952,
};

export type Clip =
  | 'shambler/idle'
  | 'shambler/walk'
  | 'shambler/ready'
  | 'shambler/attack'
  | 'shambler/hurt'
  | 'shambler/die';
