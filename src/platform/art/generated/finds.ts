// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/finds.7183f64b.json',
  pages: [{ file: 'assets/atlases/finds-0.7e9a6553.webp', width: 1024, height: 86, bytes: 15038 }],
};

export type Clip =
  | 'find/timber'
  | 'find/ore'
  | 'find/castaway'
  | 'find/firepotCache'
  | 'find/frostCache'
  | 'find/mound';
