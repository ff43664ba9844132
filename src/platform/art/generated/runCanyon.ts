// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCanyon.2cef9612.json',
  pages: ['assets/atlases/runCanyon-0.1adead4c.webp', 'assets/atlases/runCanyon-1.ec3a2e97.webp'],
  bytes: 226991,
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
