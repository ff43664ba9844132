// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/beacon.b674b085.json',
  pages: ['assets/atlases/beacon-0.d87e1b3d.webp'],
  bytes: 62977,
};

export type Clip = 'beacon/body' | 'beacon/damaged' | 'beacon/shadow' | 'beacon/lit';
