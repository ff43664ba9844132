import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { PALISADE, STONE_WALL } from '../models/buildings/walls';

export default {
  quality: 74,
  clips: { ...buildingClips('wall', PALISADE), ...buildingClips('wall2', STONE_WALL) },
} satisfies Atlas;
