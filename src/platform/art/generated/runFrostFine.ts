// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runFrostFine.24364029.json',
  pages: ['assets/atlases/runFrostFine-0.61c15dd5.webp'],
  bytes: 169040,
};

export type Clip =
  | 'run/frost/tree-fine'
  | 'run/frost/shrub-fine'
  | 'run/frost/lamp-fine'
  | 'run/frost/gate-fine'
  | 'run/frost/ledge-fine'
  | 'run/frost/crag-fine'
  | 'run/frost/isle-fine';
