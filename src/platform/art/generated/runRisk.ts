// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runRisk.c9c4f71b.json',
  pages: [
    { file: 'assets/atlases/runRisk-0.eb56d2e8.webp', width: 1024, height: 799, bytes: 102388 },
  ],
};

export type Clip =
  | 'run/cache'
  | 'run/hoard'
  | 'run/star'
  | 'run/prize/blueprint'
  | 'run/prize/boon'
  | 'run/prize/recruit'
  | 'run/prize/repairs'
  | 'run/skull'
  | 'run/power/cleaver'
  | 'run/power/boots'
  | 'run/sign/post'
  | 'run/sign/safe'
  | 'run/sign/bold'
  | 'run/hedgehog'
  | 'run/hornet'
  | 'run/mineCart'
  | 'run/keg'
  | 'run/icicles'
  | 'run/penguin'
  | 'run/firepot'
  | 'run/bomb'
  | 'run/sprinter'
  | 'run/sprinter-down'
  | 'run/meadow/roof'
  | 'run/meadow/wall'
  | 'run/canyon/roof'
  | 'run/canyon/wall'
  | 'run/frost/roof'
  | 'run/frost/wall';
