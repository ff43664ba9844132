// Written by `npm run art`. Change the definitions in tools/art instead.
import type { AtlasFiles } from '../atlasFormat';

export const FILES: AtlasFiles = {
  clips: 'assets/atlases/signs.1ed61c61.json',
  pages: [{ file: 'assets/atlases/signs-0.7ccf0628.webp', width: 1024, height: 126, bytes: 29242 }],
};

export type Clip =
  | 'sign/friendRing'
  | 'sign/foeRing'
  | 'sign/dashedRing'
  | 'sign/roundPlate'
  | 'sign/pointedPlate'
  | 'sign/heart'
  | 'sign/rank'
  | 'sign/arrowhead'
  | 'sign/cell'
  | 'sign/rays'
  | 'sign/hourglass'
  | 'badge/armoured'
  | 'badge/swift'
  | 'badge/rallying';
