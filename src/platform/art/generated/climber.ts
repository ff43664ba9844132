// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/climber.ec5053a0.json',
  pages: ['assets/atlases/climber-0.04ce1f11.webp'],
  bytes: 310228,
};

export type Clip =
  | 'climber/idle'
  | 'climber/walk'
  | 'climber/ready'
  | 'climber/attack'
  | 'climber/hurt'
  | 'climber/die';
