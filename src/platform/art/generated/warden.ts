// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/warden.692c589b.json',
  pages: ['assets/atlases/warden-0.7b52955c.webp'],
  bytes: 959239,
};

export type Clip =
  | 'warden/idle'
  | 'warden/walk'
  | 'warden/idle-drawn'
  | 'warden/walk-drawn'
  | 'warden/draw'
  | 'warden/sheathe'
  | 'warden/carry'
  | 'warden/hurt'
  | 'warden/fall'
  | 'warden/attack'
  | 'warden/mend'
  | 'warden/quake';
