import { BUILDING_VIEWS } from '../kit/cameras';
import type { Atlas } from '../kit/definitions';
import { standing } from '../kit/tacticsClips';
import { buildingClips } from '../models/buildings/building';
import { OIL_BARREL, rollingBarrel } from '../models/buildings/oilBarrel';

export default {
  clips: {
    ...buildingClips('oilBarrel', OIL_BARREL),
    'oilBarrel/roll': standing(({ time }) => rollingBarrel(time), {
      views: BUILDING_VIEWS,
      frames: 5,
      loop: true,
    }),
  },
} satisfies Atlas;
