// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/props.7d4aee8f.json',
  pages: ['assets/atlases/props-0.fb6a42fb.webp'],
  bytes: 33445,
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
