// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCanyon.274d93bc.json',
  pages: [
    { file: 'assets/atlases/runCanyon-0.85fc5f19.webp', width: 1024, height: 1279, bytes: 155824 },
    { file: 'assets/atlases/runCanyon-1.07446d74.webp', width: 1024, height: 1084, bytes: 137518 },
  ],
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
