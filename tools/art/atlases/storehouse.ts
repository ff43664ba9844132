import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { STOREHOUSE } from '../models/buildings/storehouse';

export default {
  quality: 74,
  clips: buildingClips('storehouse', STOREHOUSE),
} satisfies Atlas;
