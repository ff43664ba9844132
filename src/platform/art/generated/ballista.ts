// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/ballista.10836f9e.json',
  pages: [
    { file: 'assets/atlases/ballista-0.a87ea554.webp', width: 1024, height: 305, bytes: 64458 },
    {
      file: 'assets/atlases/ballista-1.90bb6f46.webp',
      width: 1024,
      height: 522,
      bytes: 117588,
      isLate: true,
    },
  ],
  shrinksAs: 'building',
};

export type Clip =
  | 'ballista/body'
  | 'ballista/damaged'
  | 'ballista/shadow'
  | 'ballista/motion'
  | 'ballista/fire'
  | 'ballista2/body'
  | 'ballista2/damaged'
  | 'ballista2/shadow'
  | 'ballista2/motion'
  | 'ballista2/fire';
