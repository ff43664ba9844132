// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/nest.0af1f38a.json',
  pages: ['assets/atlases/nest-0.3fcf7d96.webp'],
  bytes: 43704,
};

export type Clip = 'nest/idle' | 'nest/damaged' | 'nest/destroyed' | 'nest/shadow';
