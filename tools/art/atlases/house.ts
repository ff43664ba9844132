import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { HOUSE } from '../models/buildings/house';

export default {
  quality: 74,
  clips: buildingClips('house', HOUSE),
} satisfies Atlas;
