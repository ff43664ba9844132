// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/spikes.f24e0457.json',
  pages: ['assets/atlases/spikes-0.bebfd9f3.webp'],
  bytes: 38428,
};

export type Clip =
  'spikes/body' | 'spikes/damaged' | 'spikes/shadow' | 'spikes/motion' | 'spikes/fire';
