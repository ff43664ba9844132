import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { STONE_GATE, TIMBER_GATE } from '../models/buildings/gates';

export default {
  clips: { ...buildingClips('gate', TIMBER_GATE), ...buildingClips('gate2', STONE_GATE) },
} satisfies Atlas;
