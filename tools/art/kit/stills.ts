import type { Still } from './definitions';
import { group, type Pieces } from './part';

const TILT = 32;

/** Tips a model and its camera back together: the view is the same, but its front catches the sun. */
export function sunlit(pieces: () => Pieces, pitch = 6, yaw = 0): Still {
  return {
    pitch: pitch + TILT,
    yaw: 0,
    model: () => group(group(pieces()).turned(0, -yaw)).turned(-TILT),
  };
}
