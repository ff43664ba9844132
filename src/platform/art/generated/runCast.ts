// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCast.a2eaf09d.json',
  pages: ['assets/atlases/runCast-0.7c2de1ae.webp'],
  bytes: 435750,
};

export type Clip =
  | 'run/hero/sprint'
  | 'run/hero/leap'
  | 'run/hero/skid'
  | 'run/hero/slash'
  | 'run/hero/flail'
  | 'run/hero/bowled'
  | 'run/hero/soar'
  | 'run/hero/surf'
  | 'run/hero/wings'
  | 'run/shambler'
  | 'run/shieldBearer'
  | 'run/crawler'
  | 'run/shambler-down'
  | 'run/shieldBearer-down'
  | 'run/crawler-down'
  | 'run/chaser-0'
  | 'run/chaser-1'
  | 'run/chaser-2'
  | 'run/gem'
  | 'run/gold-gem'
  | 'run/power/magnet'
  | 'run/power/shield'
  | 'run/power/double'
  | 'run/power/dash'
  | 'run/power/wings'
  | 'run/post'
  | 'run/bridge'
  | 'run/bridge-far'
  | 'run/deck'
  | 'run/deck-far'
  | 'run/crumbling'
  | 'run/crumbling-far'
  | 'run/surf'
  | 'run/chevron'
  | 'run/warning'
  | 'run/bubble'
  | 'run/brink';
