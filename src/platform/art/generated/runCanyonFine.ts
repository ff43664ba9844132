// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCanyonFine.f27255a7.json',
  pages: ['assets/atlases/runCanyonFine-0.d6b1f33d.webp'],
  bytes: 191439,
};

export type Clip =
  | 'run/canyon/tree-fine'
  | 'run/canyon/shrub-fine'
  | 'run/canyon/lamp-fine'
  | 'run/canyon/gate-fine'
  | 'run/canyon/ledge-fine'
  | 'run/canyon/crag-fine'
  | 'run/canyon/isle-fine';
