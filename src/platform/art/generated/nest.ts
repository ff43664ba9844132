// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/nest.cdf5db9c.json',
  pages: ['assets/atlases/nest-0.62cb1775.webp'],
  bytes: 42245,
};

export type Clip = 'nest/idle' | 'nest/damaged' | 'nest/destroyed' | 'nest/shadow';
