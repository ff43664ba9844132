// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ballista.c0e1f154.json',
  pages: ['assets/atlases/ballista-0.9e78ebaf.webp'],
  bytes: 177293,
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
