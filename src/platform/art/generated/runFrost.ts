// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runFrost.37e9d37c.json',
  pages: [
    { file: 'assets/atlases/runFrost-0.4adbd292.webp', width: 1024, height: 1776, bytes: 225564 },
  ],
};

export type Clip =
  | 'run/iceSpikes'
  | 'run/iceGate'
  | 'run/iceBlock'
  | 'run/pendulum'
  | 'run/snowball'
  | 'run/ice'
  | 'run/ice-far'
  | 'run/frost/road'
  | 'run/frost/road-far'
  | 'run/frost/stairs'
  | 'run/frost/stairs-far'
  | 'run/frost/kerb'
  | 'run/frost/verge'
  | 'run/frost/cliff'
  | 'run/frost/sea'
  | 'run/frost/tree'
  | 'run/frost/shrub'
  | 'run/frost/lamp'
  | 'run/frost/gate'
  | 'run/frost/ledge'
  | 'run/frost/crag'
  | 'run/frost/isle';
