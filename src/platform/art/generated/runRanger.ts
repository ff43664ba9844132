// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runRanger.71a533de.json',
  pages: ['assets/atlases/runRanger-0.a89b9203.webp'],
  bytes: 248746,
};

export type Clip =
  | 'run/ranger/sprint'
  | 'run/ranger/leap'
  | 'run/ranger/skid'
  | 'run/ranger/strike'
  | 'run/ranger/flail'
  | 'run/ranger/bowled'
  | 'run/ranger/soar'
  | 'run/ranger/surf'
  | 'run/ranger/cheer'
  | 'run/ranger/arrow';
