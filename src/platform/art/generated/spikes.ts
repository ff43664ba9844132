// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/spikes.0ef85c78.json',
  pages: ['assets/atlases/spikes-0.36f2aa4c.webp'],
  bytes: 37948,
};

export type Clip =
  'spikes/body' | 'spikes/damaged' | 'spikes/shadow' | 'spikes/motion' | 'spikes/fire';
