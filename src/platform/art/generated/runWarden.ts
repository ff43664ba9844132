// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runWarden.ae0a4b01.json',
  pages: ['assets/atlases/runWarden-0.f7a42ffb.webp', 'assets/atlases/runWarden-1.b5c9dc7e.webp'],
  bytes: 313376,
};

export type Clip =
  | 'run/warden/sprint'
  | 'run/warden/leap'
  | 'run/warden/skid'
  | 'run/warden/strike'
  | 'run/warden/flail'
  | 'run/warden/bowled'
  | 'run/warden/soar'
  | 'run/warden/surf'
  | 'run/warden/cheer';
