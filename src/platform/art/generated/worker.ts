// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/worker.da643302.json',
  pages: [
    { file: 'assets/atlases/worker-0.84c7add5.webp', width: 1024, height: 1136, bytes: 284868 },
  ],
  shrinksAs: 'unit',
};

export type Clip = 'worker/idle' | 'worker/walk' | 'worker/carry' | 'worker/chop' | 'worker/build';
