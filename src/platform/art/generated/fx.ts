// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/fx.9663b94d.json',
  pages: ['assets/atlases/fx-0.436ed1f6.webp'],
  bytes: 38455,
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
