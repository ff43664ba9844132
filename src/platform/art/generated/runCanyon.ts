// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCanyon.274d93bc.json',
  pages: ['assets/atlases/runCanyon-0.85fc5f19.webp', 'assets/atlases/runCanyon-1.07446d74.webp'],
  bytes: 295745,
};

export type Clip =
  | 'run/thorns'
  | 'run/mineBeam'
  | 'run/spire'
  | 'run/vent'
  | 'run/rockfall'
  | 'run/boulder'
  | 'run/canyon/road'
  | 'run/canyon/road-far'
  | 'run/canyon/stairs'
  | 'run/canyon/stairs-far'
  | 'run/canyon/kerb'
  | 'run/canyon/verge'
  | 'run/canyon/cliff'
  | 'run/canyon/sea'
  | 'run/canyon/tree'
  | 'run/canyon/shrub'
  | 'run/canyon/lamp'
  | 'run/canyon/gate'
  | 'run/canyon/ledge'
  | 'run/canyon/crag'
  | 'run/canyon/isle';
