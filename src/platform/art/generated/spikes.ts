// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/spikes.a9899f60.json',
  pages: [
    { file: 'assets/atlases/spikes-0.444aab20.webp', width: 1024, height: 71, bytes: 11154 },
    {
      file: 'assets/atlases/spikes-1.1adba735.webp',
      width: 1024,
      height: 107,
      bytes: 25752,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  'spikes/body' | 'spikes/damaged' | 'spikes/shadow' | 'spikes/motion' | 'spikes/fire';
