import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { SPRING_PLATE } from '../models/buildings/springPlate';

export default { clips: buildingClips('springPlate', SPRING_PLATE) } satisfies Atlas;
