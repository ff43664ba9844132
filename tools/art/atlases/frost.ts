import { prefixed, type Atlas } from '../kit/definitions';
import { growthClips, soilClips } from '../kit/regionClips';
import { SNOW } from '../models/nature/rocks';
import { FROST_TREES } from '../models/nature/trees';
import { FROST_TUFTS } from '../models/nature/undergrowth';
import { iceWall, icicles, snowfield } from '../painted/terrain/snowLand';
import { FROST_SOIL } from '../painted/terrain/soils';

export default {
  quality: 92,
  clips: prefixed('frost', {
    ...soilClips(FROST_SOIL),
    grass: snowfield,
    cliff: iceWall,
    turf: icicles,
    ...growthClips(FROST_TREES, FROST_TUFTS, SNOW),
  }),
} satisfies Atlas;
