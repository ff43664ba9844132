// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/runRisk.bebc9b1f.json',
  pages: [
    { file: 'assets/atlases/runRisk-0.5053da9e.webp', width: 1024, height: 768, bytes: 105318 },
  ],
};

export type Clip =
  | 'run/cache'
  | 'run/hoard'
  | 'run/star'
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
