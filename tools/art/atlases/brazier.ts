import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { BRAZIER } from '../models/buildings/brazier';

export default { clips: buildingClips('brazier', BRAZIER) } satisfies Atlas;
