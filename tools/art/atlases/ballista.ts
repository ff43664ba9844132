import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { GILDED_BALLISTA, TIMBER_BALLISTA } from '../models/buildings/ballistas';

export default {
  clips: {
    ...buildingClips('ballista', TIMBER_BALLISTA),
    ...buildingClips('ballista2', GILDED_BALLISTA),
  },
} satisfies Atlas;
