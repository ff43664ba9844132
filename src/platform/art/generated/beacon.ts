// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/beacon.c5879aec.json',
  pages: ['assets/atlases/beacon-0.c8e50cef.webp'],
  bytes: 79227,
};

export type Clip = 'beacon/body' | 'beacon/damaged' | 'beacon/shadow' | 'beacon/lit' | 'beacon/low';
