// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/fx.22e0d6a8.json',
  pages: [{ file: 'assets/atlases/fx-0.f575b35b.webp', width: 1024, height: 128, bytes: 36720 }],
};

export type Clip =
  | 'fx/white'
  | 'fx/line'
  | 'fx/glow'
  | 'fx/shadow'
  | 'fx/ring'
  | 'fx/puff'
  | 'fx/spark'
  | 'fx/star'
  | 'fx/burst'
  | 'fx/slash'
  | 'fx/chip'
  | 'fx/leaf'
  | 'fx/drop'
  | 'fx/flame'
  | 'fx/glyph';
