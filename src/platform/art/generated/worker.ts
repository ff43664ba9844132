// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/worker.df5c33a1.json',
  pages: ['assets/atlases/worker-0.99140bf8.webp'],
  bytes: 289365,
};

export type Clip = 'worker/idle' | 'worker/walk' | 'worker/carry' | 'worker/chop' | 'worker/build';
