// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runFrostFine.ed33db34.json',
  pages: [
    {
      file: 'assets/atlases/runFrostFine-0.f3e08d74.webp',
      width: 1024,
      height: 1685,
      bytes: 138304,
    },
    { file: 'assets/atlases/runFrostFine-1.a461d5d4.webp', width: 1024, height: 826, bytes: 62046 },
  ],
};

export type Clip =
  | 'run/frost/tree-fine'
  | 'run/frost/shrub-fine'
  | 'run/frost/lamp-fine'
  | 'run/frost/gate-fine'
  | 'run/frost/ledge-fine'
  | 'run/frost/crag-fine'
  | 'run/frost/isle-fine';
