// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/banners.8df0cb95.json',
  pages: [
    { file: 'assets/atlases/banners-0.b90129c2.webp', width: 1024, height: 432, bytes: 78122 },
  ],
};

export type Clip =
  | 'banner/pole'
  | 'banner/sun'
  | 'banner/stag'
  | 'banner/wave'
  | 'banner/flame'
  | 'banner/star'
  | 'banner/crown';
