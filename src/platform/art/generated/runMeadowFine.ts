// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runMeadowFine.b9436695.json',
  pages: [
    'assets/atlases/runMeadowFine-0.a27489c4.webp',
    'assets/atlases/runMeadowFine-1.171735b1.webp',
  ],
  bytes: 197265,
};

export type Clip =
  | 'run/meadow/tree-fine'
  | 'run/meadow/shrub-fine'
  | 'run/meadow/lamp-fine'
  | 'run/meadow/gate-fine'
  | 'run/meadow/ledge-fine'
  | 'run/meadow/crag-fine'
  | 'run/meadow/isle-fine';
