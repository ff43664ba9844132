// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/beacon.21a3d79f.json',
  pages: ['assets/atlases/beacon-0.89acbe2d.webp'],
  bytes: 65671,
};

export type Clip = 'beacon/body' | 'beacon/damaged' | 'beacon/shadow' | 'beacon/lit';
