import { prefixed, type Atlas } from '../kit/definitions';
import { growthClips, soilClips } from '../kit/regionClips';
import { LICHEN } from '../models/nature/rocks';
import { CANYON_TREES } from '../models/nature/trees';
import { CANYON_TUFTS } from '../models/nature/undergrowth';
import { parchedEarth, sandstone } from '../painted/terrain/dryLand';
import { CANYON_SOIL } from '../painted/terrain/soils';

export default {
  quality: 92,
  clips: prefixed('canyon', {
    ...soilClips(CANYON_SOIL),
    grass: parchedEarth,
    cliff: sandstone,
    ...growthClips(CANYON_TREES, CANYON_TUFTS, LICHEN),
  }),
} satisfies Atlas;
