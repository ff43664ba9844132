// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/gate.d12b4048.json',
  pages: ['assets/atlases/gate-0.065da572.webp'],
  bytes: 115224,
};

export type Clip =
  | 'gate/body'
  | 'gate/damaged'
  | 'gate/shadow'
  | 'gate/lit'
  | 'gate/motion'
  | 'gate/fire'
  | 'gate2/body'
  | 'gate2/damaged'
  | 'gate2/shadow'
  | 'gate2/lit'
  | 'gate2/motion'
  | 'gate2/fire';
