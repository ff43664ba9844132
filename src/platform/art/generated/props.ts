// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/props.1dd71e50.json',
  pages: ['assets/atlases/props-0.d0d41007.webp'],
  bytes: 32312,
};

export type Clip =
  | 'props/crate'
  | 'props/chest'
  | 'props/logs'
  | 'props/stones'
  | 'props/site'
  | 'props/stake'
  | 'props/rubble'
  | 'props/boat'
  | 'props/flag'
  | 'props/arrow'
  | 'props/bolt'
  | 'props/boulder'
  | 'props/spit'
  | 'props/gem';
