// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/shrine.6f9f6cc0.json',
  pages: ['assets/atlases/shrine-0.c8cf42fe.webp'],
  bytes: 141997,
};

export type Clip =
  'shrine/body' | 'shrine/damaged' | 'shrine/shadow' | 'shrine/lit' | 'shrine/motion';
