// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shrine.b07a9e3d.json',
  pages: ['assets/atlases/shrine-0.0f7f3548.webp'],
  bytes: 139499,
};

export type Clip =
  'shrine/body' | 'shrine/damaged' | 'shrine/shadow' | 'shrine/lit' | 'shrine/motion';
