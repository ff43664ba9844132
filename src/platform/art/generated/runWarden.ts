// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runWarden.ce6035ae.json',
  pages: ['assets/atlases/runWarden-0.dc427ccb.webp'],
  bytes: 313872,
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
