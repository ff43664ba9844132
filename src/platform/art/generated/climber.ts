// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/climber.1de5ad7f.json',
  pages: ['assets/atlases/climber-0.37d21f64.webp'],
  bytes: 309877,
};

export type Clip =
  | 'climber/idle'
  | 'climber/walk'
  | 'climber/ready'
  | 'climber/attack'
  | 'climber/hurt'
  | 'climber/die';
