import type { Atlas } from '../kit/definitions';
import { BEACON } from '../models/buildings/beacon';
import { buildingClips } from '../models/buildings/building';

export default { clips: buildingClips('beacon', BEACON) } satisfies Atlas;
