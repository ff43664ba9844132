// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runMeadowFine.12cb6f60.json',
  pages: ['assets/atlases/runMeadowFine-0.9cdda606.webp'],
  bytes: 198008,
};

export type Clip =
  | 'run/meadow/tree-fine'
  | 'run/meadow/shrub-fine'
  | 'run/meadow/lamp-fine'
  | 'run/meadow/gate-fine'
  | 'run/meadow/ledge-fine'
  | 'run/meadow/crag-fine'
  | 'run/meadow/isle-fine';
