import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { GILDED_CATAPULT, TIMBER_CATAPULT } from '../models/buildings/catapults';

export default {
  clips: {
    ...buildingClips('catapult', TIMBER_CATAPULT),
    ...buildingClips('catapult2', GILDED_CATAPULT),
  },
} satisfies Atlas;
