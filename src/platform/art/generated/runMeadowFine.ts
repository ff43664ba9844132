// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runMeadowFine.397403b6.json',
  pages: [
    {
      file: 'assets/atlases/runMeadowFine-0.60279d33.webp',
      width: 1024,
      height: 1844,
      bytes: 152564,
    },
    {
      file: 'assets/atlases/runMeadowFine-1.d835a8ff.webp',
      width: 1024,
      height: 1027,
      bytes: 81874,
    },
  ],
};

export type Clip =
  | 'run/meadow/tree-fine'
  | 'run/meadow/shrub-fine'
  | 'run/meadow/lamp-fine'
  | 'run/meadow/gate-fine'
  | 'run/meadow/ledge-fine'
  | 'run/meadow/crag-fine'
  | 'run/meadow/isle-fine';
