// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCanyon.a845e35b.json',
  pages: ['assets/atlases/runCanyon-0.69b85d71.webp'],
  bytes: 228010,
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
