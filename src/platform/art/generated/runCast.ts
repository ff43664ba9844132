// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runCast.fd4d61a2.json',
  pages: [
    { file: 'assets/atlases/runCast-0.0e88758b.webp', width: 1024, height: 704, bytes: 120090 },
    { file: 'assets/atlases/runCast-1.a63d8441.webp', width: 1024, height: 704, bytes: 112930 },
    { file: 'assets/atlases/runCast-2.0bae2a7d.webp', width: 1024, height: 696, bytes: 120424 },
    {
      file: 'assets/atlases/runCast-3.66ebcec4.webp',
      width: 1024,
      height: 600,
      bytes: 78510,
      isLate: true,
    },
    {
      file: 'assets/atlases/runCast-4.f3a336a9.webp',
      width: 1024,
      height: 156,
      bytes: 20818,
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
