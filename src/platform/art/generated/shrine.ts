// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shrine.74d55c9e.json',
  pages: ['assets/atlases/shrine-0.d3f8a88a.webp'],
  bytes: 141404,
};

export type Clip =
  'shrine/body' | 'shrine/damaged' | 'shrine/shadow' | 'shrine/lit' | 'shrine/motion';
