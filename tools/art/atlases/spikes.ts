import type { Atlas } from '../kit/definitions';
import { buildingClips } from '../models/buildings/building';
import { SPIKE_TRAP } from '../models/buildings/spikeTrap';

export default { clips: buildingClips('spikes', SPIKE_TRAP) } satisfies Atlas;
