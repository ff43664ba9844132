// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runMeadow.1eceb40c.json',
  pages: [
    { file: 'assets/atlases/runMeadow-0.a511a749.webp', width: 1024, height: 1806, bytes: 235636 },
  ],
};

export type Clip =
  | 'run/stakes'
  | 'run/tollBar'
  | 'run/pillar'
  | 'run/log'
  | 'run/cart'
  | 'run/meadow/road'
  | 'run/meadow/road-far'
  | 'run/meadow/stairs'
  | 'run/meadow/stairs-far'
  | 'run/meadow/kerb'
  | 'run/meadow/verge'
  | 'run/meadow/cliff'
  | 'run/meadow/sea'
  | 'run/meadow/tree'
  | 'run/meadow/shrub'
  | 'run/meadow/lamp'
  | 'run/meadow/gate'
  | 'run/meadow/ledge'
  | 'run/meadow/crag'
  | 'run/meadow/isle';
