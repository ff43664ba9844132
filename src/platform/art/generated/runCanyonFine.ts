// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCanyonFine.13940d7b.json',
  pages: [
    'assets/atlases/runCanyonFine-0.abc2e6da.webp',
    'assets/atlases/runCanyonFine-1.56030ff7.webp',
  ],
  bytes: 191654,
};

export type Clip =
  | 'run/canyon/tree-fine'
  | 'run/canyon/shrub-fine'
  | 'run/canyon/lamp-fine'
  | 'run/canyon/gate-fine'
  | 'run/canyon/ledge-fine'
  | 'run/canyon/crag-fine'
  | 'run/canyon/isle-fine';
