// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/nest.cdf5db9c.json',
  pages: [{ file: 'assets/atlases/nest-0.62cb1775.webp', width: 1024, height: 249, bytes: 41798 }],
};

export type Clip = 'nest/idle' | 'nest/damaged' | 'nest/destroyed' | 'nest/shadow';
