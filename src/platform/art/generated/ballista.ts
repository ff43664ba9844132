// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ballista.e81e0d3a.json',
  pages: ['assets/atlases/ballista-0.4e125ce3.webp'],
  bytes: 187273,
};

export type Clip =
  | 'ballista/body'
  | 'ballista/damaged'
  | 'ballista/shadow'
  | 'ballista/motion'
  | 'ballista/fire'
  | 'ballista2/body'
  | 'ballista2/damaged'
  | 'ballista2/shadow'
  | 'ballista2/motion'
  | 'ballista2/fire';
