// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/mireKing.82c7529c.json',
  pages: ['assets/atlases/mireKing-0.f36763fc.webp', 'assets/atlases/mireKing-1.7dfe4f33.webp'],
  bytes: 762357,
  magnified: 1.35,
};

export type Clip =
  | 'mireKing/idle'
  | 'mireKing/walk'
  | 'mireKing/ready'
  | 'mireKing/attack'
  | 'mireKing/special'
  | 'mireKing/hurt'
  | 'mireKing/die';
