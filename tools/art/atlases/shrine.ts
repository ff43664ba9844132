import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { SHRINE } from '../models/buildings/shrine';

export default { clips: buildingClips('shrine', SHRINE) } satisfies Atlas;
