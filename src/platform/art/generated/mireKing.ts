// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/mireKing.cfdcdc3e.json',
  pages: ['assets/atlases/mireKing-0.ab65b251.webp', 'assets/atlases/mireKing-1.0bb6e121.webp'],
  bytes: 758179,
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
