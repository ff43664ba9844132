import { prefixed, type Atlas } from '../kit/definitions';
import { soilClips } from '../kit/regionClips';
import { MARKERS } from '../painted/terrain/markers';
import { MEADOW_SOIL } from '../painted/terrain/soils';

export default {
  quality: 94,
  clips: {
    ...prefixed('terrain', soilClips(MEADOW_SOIL)),
    ...prefixed('marker', MARKERS),
  },
} satisfies Atlas;
