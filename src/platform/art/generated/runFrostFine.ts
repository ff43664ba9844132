// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runFrostFine.bddb841a.json',
  pages: [
    'assets/atlases/runFrostFine-0.5a5d99e6.webp',
    'assets/atlases/runFrostFine-1.18bf3ae9.webp',
  ],
  bytes: 169123,
};

export type Clip =
  | 'run/frost/tree-fine'
  | 'run/frost/shrub-fine'
  | 'run/frost/lamp-fine'
  | 'run/frost/gate-fine'
  | 'run/frost/ledge-fine'
  | 'run/frost/crag-fine'
  | 'run/frost/isle-fine';
