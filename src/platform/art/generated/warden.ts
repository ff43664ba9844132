// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/warden.743d4a20.json',
  pages: ['assets/atlases/warden-0.a89edf98.webp', 'assets/atlases/warden-1.53ab33bf.webp'],
  bytes: 955805,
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
