// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/spikes.d5ca6f06.json',
  pages: ['assets/atlases/spikes-0.0b3b6a01.webp'],
  bytes: 37830,
};

export type Clip =
  'spikes/body' | 'spikes/damaged' | 'spikes/shadow' | 'spikes/motion' | 'spikes/fire';
