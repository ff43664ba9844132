// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCanyonFine.98eeec02.json',
  pages: [
    {
      file: 'assets/atlases/runCanyonFine-0.4d852c44.webp',
      width: 1024,
      height: 1548,
      bytes: 117652,
    },
    {
      file: 'assets/atlases/runCanyonFine-1.5b292b5d.webp',
      width: 1024,
      height: 1496,
      bytes: 118634,
    },
  ],
};

export type Clip =
  | 'run/canyon/tree-fine'
  | 'run/canyon/shrub-fine'
  | 'run/canyon/lamp-fine'
  | 'run/canyon/gate-fine'
  | 'run/canyon/ledge-fine'
  | 'run/canyon/crag-fine'
  | 'run/canyon/isle-fine';
