// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/props.6476128e.json',
  pages: [{ file: 'assets/atlases/props-0.6bb9c4be.webp', width: 1024, height: 156, bytes: 32254 }],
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
