import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { KEEP } from '../models/buildings/keep';

export default {
  quality: 74,
  clips: buildingClips('keep', KEEP),
} satisfies Atlas;
