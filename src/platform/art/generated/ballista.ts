// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ballista.c550bd2e.json',
  pages: ['assets/atlases/ballista-0.574a7e35.webp'],
  bytes: 184374,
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
