// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCast.234f3d56.json',
  pages: [
    { file: 'assets/atlases/runCast-0.77acf696.webp', width: 1024, height: 976, bytes: 134104 },
    { file: 'assets/atlases/runCast-1.41b4a053.webp', width: 1024, height: 976, bytes: 159934 },
    {
      file: 'assets/atlases/runCast-2.f2fd84fb.webp',
      width: 1024,
      height: 940,
      bytes: 109146,
      isLate: true,
    },
  ],
};

export type Clip =
  | 'run/knight/sprint'
  | 'run/knight/leap'
  | 'run/knight/skid'
  | 'run/knight/strike'
  | 'run/knight/flail'
  | 'run/knight/bowled'
  | 'run/knight/soar'
  | 'run/knight/surf'
  | 'run/wings'
  | 'run/shambler'
  | 'run/shieldbearer'
  | 'run/crawler'
  | 'run/shambler-down'
  | 'run/shieldbearer-down'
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
