import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { STONE_TOWER, TIMBER_TOWER } from '../models/buildings/towers';

export default {
  quality: 74,
  clips: { ...buildingClips('tower', TIMBER_TOWER), ...buildingClips('tower2', STONE_TOWER) },
} satisfies Atlas;
